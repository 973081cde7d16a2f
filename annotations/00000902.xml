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
    <Arg2><Span><Text>Peki on bir bin eldiveni nereden bulursunuz</Text><BeginOffset>1175</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nereden</Text><BeginOffset>1200</BeginOffset><EndOffset>1207</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek başınıza bulamazsınız</Text><BeginOffset>1220</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki on bir bin eldiveni nereden bulursunuz</Text><BeginOffset>1175</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Tek başınıza bulamazsınız</Text><BeginOffset>1220</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci kışın sonunda elimde yalnızca bir yüzgeç vardı</Text><BeginOffset>1247</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İkinci kışın sonunda elimde yalnızca bir yüzgeç vardı</Text><BeginOffset>1247</BeginOffset><EndOffset>1300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin otuz yıl süreceğinden korkuyordum</Text><BeginOffset>1302</BeginOffset><EndOffset>1340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1342</BeginOffset><EndOffset>1347</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin otuz yıl süreceğinden korkuyordum</Text><BeginOffset>1302</BeginOffset><EndOffset>1340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çöpçü yanıma geldi, ben bir çalının altını karıştırırken</Text><BeginOffset>1348</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>karıştırırken</Text><BeginOffset>1395</BeginOffset><EndOffset>1408</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir çöpçü yanıma geldi</Text><BeginOffset>1342</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bir çalının altını karıştırırken</Text><BeginOffset>1372</BeginOffset><EndOffset>1408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra bir çöpçü yanıma geldi, ben bir çalının altını karıştırırken</Text><BeginOffset>1342</BeginOffset><EndOffset>1408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne aradığımı sordu ve ertesi sabah kapıma bir çuval bıraktı</Text><BeginOffset>1410</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1429</BeginOffset><EndOffset>1431</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne aradığımı sordu</Text><BeginOffset>1410</BeginOffset><EndOffset>1428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi sabah kapıma bir çuval bıraktı</Text><BeginOffset>1432</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ne aradığımı sordu ve ertesi sabah kapıma bir çuval bıraktı</Text><BeginOffset>1410</BeginOffset><EndOffset>1469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay içinde, çoğu temizlik işçisi olmak üzere seksen kişilik bir ekip olduk</Text><BeginOffset>1471</BeginOffset><EndOffset>1548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir ay içinde, çoğu temizlik işçisi olmak üzere seksen kişilik bir ekip olduk</Text><BeginOffset>1471</BeginOffset><EndOffset>1548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, şehri herkesten önce gören ve her köşesini tanıyan insanlar</Text><BeginOffset>1550</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1585</BeginOffset><EndOffset>1587</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehri herkesten önce gören</Text><BeginOffset>1558</BeginOffset><EndOffset>1584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her köşesini tanıyan</Text><BeginOffset>1588</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar, şehri herkesten önce gören ve her köşesini tanıyan insanlar</Text><BeginOffset>1550</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her eldivene bir etiket iliştirdiler, bulunduğu yeri unutmamak için</Text><BeginOffset>1619</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1682</BeginOffset><EndOffset>1686</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her eldivene bir etiket iliştirdiler</Text><BeginOffset>1619</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulunduğu yeri unutmamak</Text><BeginOffset>1657</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her eldivene bir etiket iliştirdiler, bulunduğu yeri unutmamak için</Text><BeginOffset>1619</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Etiketleri bir haritaya döktük ve ortaya garip bir resim çıktı</Text><BeginOffset>1688</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1719</BeginOffset><EndOffset>1721</EndOffset></Span></Conn>
    <Arg1><Span><Text>Etiketleri bir haritaya döktük</Text><BeginOffset>1688</BeginOffset><EndOffset>1718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya garip bir resim çıktı</Text><BeginOffset>1722</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve ortaya garip bir resim çıktı</Text><BeginOffset>1719</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük yığın hastanenin önünde ve bunun nedenini tahmin edebilirsiniz</Text><BeginOffset>1752</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1785</BeginOffset><EndOffset>1787</EndOffset></Span></Conn>
    <Arg1><Span><Text>En büyük yığın hastanenin önünde</Text><BeginOffset>1752</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun nedenini tahmin edebilirsiniz</Text><BeginOffset>1788</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bunun nedenini tahmin edebilirsiniz</Text><BeginOffset>1785</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerinizi düşünmüyorsunuz, aklınız başka birindeyse</Text><BeginOffset>1825</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>birindeyse</Text><BeginOffset>1867</BeginOffset><EndOffset>1877</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerinizi düşünmüyorsunuz</Text><BeginOffset>1825</BeginOffset><EndOffset>1851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aklınız başka birindeyse</Text><BeginOffset>1853</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ellerinizi düşünmüyorsunuz, aklınız başka birindeyse</Text><BeginOffset>1825</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir müze balinayı satın almak istedi, iş bitmeye yaklaştığında</Text><BeginOffset>1879</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaştığında</Text><BeginOffset>1928</BeginOffset><EndOffset>1941</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir müze balinayı satın almak istedi</Text><BeginOffset>1879</BeginOffset><EndOffset>1915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iş bitmeye yaklaştığında</Text><BeginOffset>1917</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir müze balinayı satın almak istedi, iş bitmeye yaklaştığında</Text><BeginOffset>1879</BeginOffset><EndOffset>1941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teklif çok cazipti ve benim epey borcum vardı</Text><BeginOffset>1943</BeginOffset><EndOffset>1988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1962</BeginOffset><EndOffset>1964</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teklif çok cazipti</Text><BeginOffset>1943</BeginOffset><EndOffset>1961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim epey borcum vardı</Text><BeginOffset>1965</BeginOffset><EndOffset>1988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Teklif çok cazipti ve benim epey borcum vardı</Text><BeginOffset>1943</BeginOffset><EndOffset>1988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip gezdim</Text><BeginOffset>1990</BeginOffset><EndOffset>2002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>1990</BeginOffset><EndOffset>1995</EndOffset></Span></Conn>
    <Arg1><Span><Text>gezdim</Text><BeginOffset>1996</BeginOffset><EndOffset>2002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>1990</BeginOffset><EndOffset>1995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gidip gezdim</Text><BeginOffset>1990</BeginOffset><EndOffset>2002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salon bembeyaz ve içeride herkes fısıldıyor</Text><BeginOffset>2004</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2019</BeginOffset><EndOffset>2021</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salon bembeyaz</Text><BeginOffset>2004</BeginOffset><EndOffset>2018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeride herkes fısıldıyor</Text><BeginOffset>2022</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2062</BeginOffset><EndOffset>2065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salon bembeyaz ve içeride herkes fısıldıyor</Text><BeginOffset>2004</BeginOffset><EndOffset>2047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Giriş bileti</Text><BeginOffset>2049</BeginOffset><EndOffset>2061</EndOffset></Span><Span><Text>bir çöpçünün yarım günlük kazancı</Text><BeginOffset>2066</BeginOffset><EndOffset>2099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Salon bembeyaz ve içeride herkes fısıldıyor. Giriş bileti ise bir çöpçünün yarım günlük kazancı</Text><BeginOffset>2004</BeginOffset><EndOffset>2099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, nasıl desem, içime sinmedi</Text><BeginOffset>2101</BeginOffset><EndOffset>2133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yani, nasıl desem, içime sinmedi</Text><BeginOffset>2101</BeginOffset><EndOffset>2133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir işin kime ait olduğunu iyi düşünmelisiniz, onu seksen kişi yaptıysa</Text><BeginOffset>2135</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaptıysa</Text><BeginOffset>2198</BeginOffset><EndOffset>2206</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir işin kime ait olduğunu iyi düşünmelisiniz</Text><BeginOffset>2135</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu seksen kişi yaptıysa</Text><BeginOffset>2182</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2212</BeginOffset><EndOffset>2214</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani, nasıl desem, içime sinmedi. Bir işin kime ait olduğunu iyi düşünmelisiniz, onu seksen kişi yaptıysa</Text><BeginOffset>2101</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2208</BeginOffset><EndOffset>2211</EndOffset></Span><Span><Text>gar müdürüne bir mektup yazdım</Text><BeginOffset>2215</BeginOffset><EndOffset>2245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben de gar müdürüne bir mektup yazdım</Text><BeginOffset>2208</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan tavanını bize ödünç vermesini ve hiç para istememesini rica ettim</Text><BeginOffset>2247</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2283</BeginOffset><EndOffset>2285</EndOffset></Span></Conn>
    <Arg1><Span><Text>tavanını bize ödünç vermesini</Text><BeginOffset>2253</BeginOffset><EndOffset>2282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç para istememesini</Text><BeginOffset>2286</BeginOffset><EndOffset>2307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ondan tavanını bize ödünç vermesini ve hiç para istememesini rica ettim</Text><BeginOffset>2247</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap umduğumdan çabuk geldi</Text><BeginOffset>2320</BeginOffset><EndOffset>2348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cevap umduğumdan çabuk geldi</Text><BeginOffset>2320</BeginOffset><EndOffset>2348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek şartı vardı</Text><BeginOffset>2350</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tek şartı vardı</Text><BeginOffset>2350</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balina kalabilirdi, eğer yanmaz bir maddeyle kaplıysa ve saatin önünü kapatmıyorsa</Text><BeginOffset>2367</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kaplıysa</Text><BeginOffset>2412</BeginOffset><EndOffset>2420</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balina kalabilirdi</Text><BeginOffset>2367</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer yanmaz bir maddeyle kaplıysa</Text><BeginOffset>2387</BeginOffset><EndOffset>2420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2421</BeginOffset><EndOffset>2423</EndOffset></Span></Conn>
    <Arg1><Span><Text>eğer yanmaz bir maddeyle kaplıysa</Text><BeginOffset>2387</BeginOffset><EndOffset>2420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saatin önünü kapatmıyorsa</Text><BeginOffset>2424</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kapatmıyorsa</Text><BeginOffset>2437</BeginOffset><EndOffset>2449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balina kalabilirdi</Text><BeginOffset>2367</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer yanmaz bir maddeyle kaplıysa ve saatin önünü kapatmıyorsa</Text><BeginOffset>2387</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Balina kalabilirdi, eğer yanmaz bir maddeyle kaplıysa ve saatin önünü kapatmıyorsa</Text><BeginOffset>2367</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, son tren kalktıktan sonra onu yukarı çektik</Text><BeginOffset>2451</BeginOffset><EndOffset>2504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2481</BeginOffset><EndOffset>2486</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yukarı çektik</Text><BeginOffset>2487</BeginOffset><EndOffset>2504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, son tren kalktıktan</Text><BeginOffset>2451</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gece, son tren kalktıktan sonra onu yukarı çektik</Text><BeginOffset>2451</BeginOffset><EndOffset>2504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halatlar ve makaralar sabaha kadar gıcırdadı</Text><BeginOffset>2506</BeginOffset><EndOffset>2550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Halatlar ve makaralar sabaha kadar gıcırdadı</Text><BeginOffset>2506</BeginOffset><EndOffset>2550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımın en uzun gecesi olduğundan eminim</Text><BeginOffset>2552</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hayatımın en uzun gecesi olduğundan eminim</Text><BeginOffset>2552</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orası soğuk bir bina ve hiçbirimizin eldiveni yoktu</Text><BeginOffset>2596</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2617</BeginOffset><EndOffset>2619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orası soğuk bir bina</Text><BeginOffset>2596</BeginOffset><EndOffset>2616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbirimizin eldiveni yoktu</Text><BeginOffset>2620</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Orası soğuk bir bina ve hiçbirimizin eldiveni yoktu</Text><BeginOffset>2596</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılış günü hiç beklemediğim bir şey oldu</Text><BeginOffset>2649</BeginOffset><EndOffset>2690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Açılış günü hiç beklemediğim bir şey oldu</Text><BeginOffset>2649</BeginOffset><EndOffset>2690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar balinayla ilgilenmiyor, kendi eldivenlerini arıyorlardı</Text><BeginOffset>2692</BeginOffset><EndOffset>2756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>İnsanlar balinayla ilgilenmiyor</Text><BeginOffset>2692</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi eldivenlerini arıyorlardı</Text><BeginOffset>2725</BeginOffset><EndOffset>2756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>kendi eldivenlerini arıyorlardı</Text><BeginOffset>2725</BeginOffset><EndOffset>2756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı bir adam ağlamaya başladı, kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>2758</BeginOffset><EndOffset>2827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğünde</Text><BeginOffset>2817</BeginOffset><EndOffset>2827</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlı bir adam ağlamaya başladı</Text><BeginOffset>2758</BeginOffset><EndOffset>2789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>2791</BeginOffset><EndOffset>2827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yaşlı bir adam ağlamaya başladı, kuyruktaki yeşil eldiveni gördüğünde</Text><BeginOffset>2758</BeginOffset><EndOffset>2827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu karısının ördüğünden emindi</Text><BeginOffset>2829</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onu karısının ördüğünden emindi</Text><BeginOffset>2829</BeginOffset><EndOffset>2860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki doğru veya belki yalnızca bir benzerlik</Text><BeginOffset>2862</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2874</BeginOffset><EndOffset>2878</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belki doğru</Text><BeginOffset>2862</BeginOffset><EndOffset>2873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belki yalnızca bir benzerlik</Text><BeginOffset>2879</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Belki doğru veya belki yalnızca bir benzerlik</Text><BeginOffset>2862</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence önemi yok</Text><BeginOffset>2909</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bence önemi yok</Text><BeginOffset>2909</BeginOffset><EndOffset>2924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sanat eseri ve aynı zamanda bir kayıp eşya bürosu yapmıştım</Text><BeginOffset>2926</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2991</BeginOffset><EndOffset>3000</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sanat eseri ve aynı zamanda bir kayıp eşya bürosu yapmıştım</Text><BeginOffset>2926</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden küçük bir ricam var</Text><BeginOffset>3001</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden sizden küçük bir ricam var</Text><BeginOffset>2991</BeginOffset><EndOffset>3027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe giderken yavaşlayın ve yere bakın</Text><BeginOffset>3029</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>3039</BeginOffset><EndOffset>3047</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaşlayın ve yere bakın</Text><BeginOffset>3048</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe giderken</Text><BeginOffset>3029</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3059</BeginOffset><EndOffset>3061</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaşlayın</Text><BeginOffset>3048</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yere bakın</Text><BeginOffset>3062</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>yavaşlayın ve yere bakın</Text><BeginOffset>3048</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehir hikâyelerle dolu ve çoğu ayak hizasında</Text><BeginOffset>3074</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3097</BeginOffset><EndOffset>3099</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir hikâyelerle dolu</Text><BeginOffset>3074</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu ayak hizasında</Text><BeginOffset>3100</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
</Document>
