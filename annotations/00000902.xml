<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>49</BeginOffset><EndOffset>51</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir heykeltıraşım</Text><BeginOffset>27</BeginOffset><EndOffset>48</EndOffset></Span></Arg1>
    <Arg2><Span><Text>malzememi kaldırımlardan topluyorum</Text><BeginOffset>52</BeginOffset><EndOffset>87</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir heykeltıraşım ve malzememi kaldırımlardan topluyorum</Text><BeginOffset>27</BeginOffset><EndOffset>87</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkamda gördüğünüz şey bir balina</Text><BeginOffset>89</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arkamda gördüğünüz şey bir balina</Text><BeginOffset>89</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz metre uzunluğunda ve bir tren garının tavanından sarkıyor</Text><BeginOffset>124</BeginOffset><EndOffset>187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>148</BeginOffset><EndOffset>150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz metre uzunluğunda</Text><BeginOffset>124</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tren garının tavanından sarkıyor</Text><BeginOffset>151</BeginOffset><EndOffset>187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dokuz metre uzunluğunda ve bir tren garının tavanından sarkıyor</Text><BeginOffset>124</BeginOffset><EndOffset>187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzaktan gri ve pürüzsüz bir kütle gibi duruyor</Text><BeginOffset>189</BeginOffset><EndOffset>235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>237</BeginOffset><EndOffset>240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzaktan gri ve pürüzsüz bir kütle gibi duruyor</Text><BeginOffset>189</BeginOffset><EndOffset>235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok farklı görünüyor, yakından bakarsanız</Text><BeginOffset>241</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>272</BeginOffset><EndOffset>282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çok farklı görünüyor</Text><BeginOffset>237</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakından bakarsanız</Text><BeginOffset>263</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama çok farklı görünüyor, yakından bakarsanız</Text><BeginOffset>237</BeginOffset><EndOffset>282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göreceğiniz üzere, tamamı kayıp eldivenlerden oluşuyor</Text><BeginOffset>284</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Göreceğiniz üzere, tamamı kayıp eldivenlerden oluşuyor</Text><BeginOffset>284</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlkini altı yıl önce buldum, otobüs beklerken</Text><BeginOffset>340</BeginOffset><EndOffset>385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>376</BeginOffset><EndOffset>385</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlkini altı yıl önce buldum</Text><BeginOffset>340</BeginOffset><EndOffset>367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüs beklerken</Text><BeginOffset>369</BeginOffset><EndOffset>385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlkini altı yıl önce buldum, otobüs beklerken</Text><BeginOffset>340</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızıydı ve başparmağı yamalıydı</Text><BeginOffset>387</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>398</BeginOffset><EndOffset>400</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırmızıydı</Text><BeginOffset>387</BeginOffset><EndOffset>397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başparmağı yamalıydı</Text><BeginOffset>401</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırmızıydı ve başparmağı yamalıydı</Text><BeginOffset>387</BeginOffset><EndOffset>421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi onu yerden almış ve bir parmaklığa takmıştı</Text><BeginOffset>423</BeginOffset><EndOffset>473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>447</BeginOffset><EndOffset>449</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yerden almış</Text><BeginOffset>430</BeginOffset><EndOffset>446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir parmaklığa takmıştı</Text><BeginOffset>450</BeginOffset><EndOffset>473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Birisi onu yerden almış ve bir parmaklığa takmıştı</Text><BeginOffset>423</BeginOffset><EndOffset>473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durup düşündüm</Text><BeginOffset>475</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Durup</Text><BeginOffset>475</BeginOffset><EndOffset>480</EndOffset></Span></Conn>
    <Arg1><Span><Text>düşündüm</Text><BeginOffset>481</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durup</Text><BeginOffset>475</BeginOffset><EndOffset>480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Durup düşündüm</Text><BeginOffset>475</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu acayip bir nezaket, çünkü sahibini asla tanımayacaksınız</Text><BeginOffset>491</BeginOffset><EndOffset>550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>514</BeginOffset><EndOffset>519</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu acayip bir nezaket</Text><BeginOffset>491</BeginOffset><EndOffset>512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahibini asla tanımayacaksınız</Text><BeginOffset>520</BeginOffset><EndOffset>550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu acayip bir nezaket, çünkü sahibini asla tanımayacaksınız</Text><BeginOffset>491</BeginOffset><EndOffset>550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kış her yerde eldiven görmeye başladım</Text><BeginOffset>552</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O kış her yerde eldiven görmeye başladım</Text><BeginOffset>552</BeginOffset><EndOffset>592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parklarda ve vapur iskelelerinde beni bekliyorlardı</Text><BeginOffset>594</BeginOffset><EndOffset>645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Parklarda ve vapur iskelelerinde beni bekliyorlardı</Text><BeginOffset>594</BeginOffset><EndOffset>645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendime bir kural koydum</Text><BeginOffset>647</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kendime bir kural koydum</Text><BeginOffset>647</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir eldiveni alabilirim, eğer üç gündür aynı yerdeyse ve kimse onu aramıyorsa</Text><BeginOffset>673</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yerdeyse</Text><BeginOffset>718</BeginOffset><EndOffset>726</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir eldiveni alabilirim</Text><BeginOffset>673</BeginOffset><EndOffset>696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer üç gündür aynı yerdeyse</Text><BeginOffset>698</BeginOffset><EndOffset>726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>727</BeginOffset><EndOffset>729</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğer üç gündür aynı yerdeyse</Text><BeginOffset>698</BeginOffset><EndOffset>726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse onu aramıyorsa</Text><BeginOffset>730</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>aramıyorsa</Text><BeginOffset>740</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir eldiveni alabilirim</Text><BeginOffset>673</BeginOffset><EndOffset>696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer üç gündür aynı yerdeyse ve kimse onu aramıyorsa</Text><BeginOffset>698</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir eldiveni alabilirim, eğer üç gündür aynı yerdeyse ve kimse onu aramıyorsa</Text><BeginOffset>673</BeginOffset><EndOffset>750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zaman, biraz da atölyeden söz edeyim</Text><BeginOffset>752</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O zaman, biraz da atölyeden söz edeyim</Text><BeginOffset>752</BeginOffset><EndOffset>790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası eski bir fırın ve hâlâ un kokuyor</Text><BeginOffset>792</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>814</BeginOffset><EndOffset>816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası eski bir fırın</Text><BeginOffset>792</BeginOffset><EndOffset>813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ un kokuyor</Text><BeginOffset>817</BeginOffset><EndOffset>832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Burası eski bir fırın ve hâlâ un kokuyor</Text><BeginOffset>792</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri burada yıkayıp kurutuyoruz</Text><BeginOffset>834</BeginOffset><EndOffset>872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yıkayıp</Text><BeginOffset>853</BeginOffset><EndOffset>860</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurutuyoruz</Text><BeginOffset>861</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri burada yıkayıp</Text><BeginOffset>834</BeginOffset><EndOffset>860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>874</BeginOffset><EndOffset>879</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eldivenleri burada yıkayıp kurutuyoruz</Text><BeginOffset>834</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları tel bir kalıp üzerine dikiyoruz</Text><BeginOffset>880</BeginOffset><EndOffset>918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra onları tel bir kalıp üzerine dikiyoruz</Text><BeginOffset>874</BeginOffset><EndOffset>918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yün düşündüğünüzden daha ağır bir malzeme</Text><BeginOffset>920</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Yün düşündüğünüzden daha ağır bir malzeme</Text><BeginOffset>920</BeginOffset><EndOffset>961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk denememiz çöktü, iskeleti fazla ince yaptığımız için</Text><BeginOffset>963</BeginOffset><EndOffset>1019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1015</BeginOffset><EndOffset>1019</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk denememiz çöktü</Text><BeginOffset>963</BeginOffset><EndOffset>982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iskeleti fazla ince yaptığımız</Text><BeginOffset>984</BeginOffset><EndOffset>1014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk denememiz çöktü, iskeleti fazla ince yaptığımız için</Text><BeginOffset>963</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisinde komşumdan yardım istedim</Text><BeginOffset>1021</BeginOffset><EndOffset>1057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkincisinde komşumdan yardım istedim</Text><BeginOffset>1021</BeginOffset><EndOffset>1057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi emekli bir gemi ustası ve kaburgalardan anlıyor</Text><BeginOffset>1059</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1090</BeginOffset><EndOffset>1092</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi emekli bir gemi ustası</Text><BeginOffset>1059</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaburgalardan anlıyor</Text><BeginOffset>1093</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi emekli bir gemi ustası ve kaburgalardan anlıyor</Text><BeginOffset>1059</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana teli atmamı ve dişbudak kullanmamı söyledi</Text><BeginOffset>1116</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1133</BeginOffset><EndOffset>1135</EndOffset></Span></Conn>
    <Arg1><Span><Text>teli atmamı</Text><BeginOffset>1121</BeginOffset><EndOffset>1132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dişbudak kullanmamı</Text><BeginOffset>1136</BeginOffset><EndOffset>1155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bana teli atmamı ve dişbudak kullanmamı söyledi</Text><BeginOffset>1116</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>1165</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>1165</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılış günü hiç beklemediğim bir şey oldu</Text><BeginOffset>1175</BeginOffset><EndOffset>1216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Açılış günü hiç beklemediğim bir şey oldu</Text><BeginOffset>1175</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar balinayla ilgilenmiyor, kendi eldivenlerini arıyorlardı</Text><BeginOffset>1218</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>İnsanlar balinayla ilgilenmiyor</Text><BeginOffset>1218</BeginOffset><EndOffset>1249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi eldivenlerini arıyorlardı</Text><BeginOffset>1251</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>kendi eldivenlerini arıyorlardı</Text><BeginOffset>1251</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı bir adam ağlamaya başladı, kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>1284</BeginOffset><EndOffset>1353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğünde</Text><BeginOffset>1343</BeginOffset><EndOffset>1353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlı bir adam ağlamaya başladı</Text><BeginOffset>1284</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>1317</BeginOffset><EndOffset>1353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yaşlı bir adam ağlamaya başladı, kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>1284</BeginOffset><EndOffset>1353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu karısının ördüğünden emindi</Text><BeginOffset>1355</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu karısının ördüğünden emindi</Text><BeginOffset>1355</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki doğru veya belki yalnızca bir benzerlik</Text><BeginOffset>1388</BeginOffset><EndOffset>1433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1400</BeginOffset><EndOffset>1404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki doğru</Text><BeginOffset>1388</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belki yalnızca bir benzerlik</Text><BeginOffset>1405</BeginOffset><EndOffset>1433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Belki doğru veya belki yalnızca bir benzerlik</Text><BeginOffset>1388</BeginOffset><EndOffset>1433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence önemi yok</Text><BeginOffset>1435</BeginOffset><EndOffset>1450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bence önemi yok</Text><BeginOffset>1435</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sanat eseri ve aynı zamanda bir kayıp eşya bürosu yapmıştım</Text><BeginOffset>1452</BeginOffset><EndOffset>1515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1517</BeginOffset><EndOffset>1526</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sanat eseri ve aynı zamanda bir kayıp eşya bürosu yapmıştım</Text><BeginOffset>1452</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden küçük bir ricam var</Text><BeginOffset>1527</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden sizden küçük bir ricam var</Text><BeginOffset>1517</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe giderken yavaşlayın ve yere bakın</Text><BeginOffset>1555</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>1565</BeginOffset><EndOffset>1573</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaşlayın ve yere bakın</Text><BeginOffset>1574</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe giderken</Text><BeginOffset>1555</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1585</BeginOffset><EndOffset>1587</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaşlayın</Text><BeginOffset>1574</BeginOffset><EndOffset>1584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yere bakın</Text><BeginOffset>1588</BeginOffset><EndOffset>1598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>yavaşlayın ve yere bakın</Text><BeginOffset>1574</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehir hikâyelerle dolu ve çoğu ayak hizasında</Text><BeginOffset>1600</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1623</BeginOffset><EndOffset>1625</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir hikâyelerle dolu</Text><BeginOffset>1600</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu ayak hizasında</Text><BeginOffset>1626</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
</Document>
