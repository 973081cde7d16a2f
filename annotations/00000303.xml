<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arkadaşlar merhaba, arkadan sesim geliyor mu</Text><BeginOffset>22</BeginOffset><EndOffset>66</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben Yozgat'ın bir köyünde, dokuz yüz dönüm kıraç arazide çiftçilik yapıyorum</Text><BeginOffset>68</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben Yozgat'ın bir köyünde, dokuz yüz dönüm kıraç arazide çiftçilik yapıyorum</Text><BeginOffset>68</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benden önceki konuşmacıların çok güzel slaytları vardı, benimse cebimde bir avuç yeşil mercimek var</Text><BeginOffset>146</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>benimse</Text><BeginOffset>202</BeginOffset><EndOffset>209</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benden önceki konuşmacıların çok güzel slaytları vardı</Text><BeginOffset>146</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benimse cebimde bir avuç yeşil mercimek var</Text><BeginOffset>202</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>benimse cebimde bir avuç yeşil mercimek var</Text><BeginOffset>202</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bu mercimeğin bizim köyden nasıl gittiğini ve ne zahmetlerle geri geldiğini anlatacağım</Text><BeginOffset>247</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>295</BeginOffset><EndOffset>297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size bu mercimeğin bizim köyden nasıl gittiğini</Text><BeginOffset>247</BeginOffset><EndOffset>294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne zahmetlerle geri geldiğini anlatacağım</Text><BeginOffset>298</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size bu mercimeğin bizim köyden nasıl gittiğini ve ne zahmetlerle geri geldiğini anlatacağım</Text><BeginOffset>247</BeginOffset><EndOffset>339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, benim çocukluğumda bizim orada mercimek ekmeyen ev yoktu</Text><BeginOffset>341</BeginOffset><EndOffset>404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi, benim çocukluğumda bizim orada mercimek ekmeyen ev yoktu</Text><BeginOffset>341</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temmuz gelince yedisinden yetmişine herkes sabahın dördünde tarlaya dökülürdü</Text><BeginOffset>406</BeginOffset><EndOffset>483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelince</Text><BeginOffset>413</BeginOffset><EndOffset>420</EndOffset></Span></Conn>
    <Arg1><Span><Text>yedisinden yetmişine herkes sabahın dördünde tarlaya dökülürdü</Text><BeginOffset>421</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temmuz gelince</Text><BeginOffset>406</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Temmuz gelince yedisinden yetmişine herkes sabahın dördünde tarlaya dökülürdü</Text><BeginOffset>406</BeginOffset><EndOffset>483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu bir karış olduğu için bu meret elle yolunur</Text><BeginOffset>485</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>507</BeginOffset><EndOffset>511</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu meret elle yolunur</Text><BeginOffset>512</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boyu bir karış olduğu</Text><BeginOffset>485</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Boyu bir karış olduğu için bu meret elle yolunur</Text><BeginOffset>485</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolmayan bilmez, insanın parmakları akşama kaşık tutamayacak hale gelir</Text><BeginOffset>535</BeginOffset><EndOffset>606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yolmayan bilmez, insanın parmakları akşama kaşık tutamayacak hale gelir</Text><BeginOffset>535</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doksanlarda gençler Ankara'ya, Kayseri'ye göçtü ve köyde eğilecek bel kalmadı</Text><BeginOffset>608</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>656</BeginOffset><EndOffset>658</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doksanlarda gençler Ankara'ya, Kayseri'ye göçtü</Text><BeginOffset>608</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyde eğilecek bel kalmadı</Text><BeginOffset>659</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Doksanlarda gençler Ankara'ya, Kayseri'ye göçtü</Text><BeginOffset>608</BeginOffset><EndOffset>655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve köyde eğilecek bel kalmadı</Text><BeginOffset>656</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açtı</Text><BeginOffset>720</BeginOffset><EndOffset>728</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doksanlarda gençler Ankara'ya, Kayseri'ye göçtü ve köyde eğilecek bel kalmadı</Text><BeginOffset>608</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da herkesin buğdaya dönmesine yol açtı</Text><BeginOffset>687</BeginOffset><EndOffset>728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>743</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu da herkesin buğdaya dönmesine yol açtı</Text><BeginOffset>687</BeginOffset><EndOffset>728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buğday kolay</Text><BeginOffset>730</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Buğday kolay çünkü</Text><BeginOffset>730</BeginOffset><EndOffset>748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biçerdöver geliyor, sen gölgede çayını içerken işi bitiriyor</Text><BeginOffset>750</BeginOffset><EndOffset>810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>789</BeginOffset><EndOffset>796</EndOffset></Span></Conn>
    <Arg1><Span><Text>işi bitiriyor</Text><BeginOffset>797</BeginOffset><EndOffset>810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geliyor, sen gölgede çayını içerken</Text><BeginOffset>761</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biçerdöver geliyor, sen gölgede çayını içerken işi bitiriyor</Text><BeginOffset>750</BeginOffset><EndOffset>810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ziraat fakültesini bitirip köye döndüğümde babam on sekiz senedir aynı tarlaya aynı buğdayı ekiyordu</Text><BeginOffset>812</BeginOffset><EndOffset>916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitirip</Text><BeginOffset>835</BeginOffset><EndOffset>842</EndOffset></Span></Conn>
    <Arg1><Span><Text>köye döndüğümde</Text><BeginOffset>843</BeginOffset><EndOffset>858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ziraat fakültesini bitirip</Text><BeginOffset>816</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğümde</Text><BeginOffset>848</BeginOffset><EndOffset>858</EndOffset></Span></Conn>
    <Arg1><Span><Text>babam on sekiz senedir aynı tarlaya aynı buğdayı ekiyordu</Text><BeginOffset>859</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ziraat fakültesini bitirip köye döndüğümde</Text><BeginOffset>812</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>babam on sekiz senedir aynı tarlaya aynı buğdayı ekiyordu</Text><BeginOffset>859</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamcağızın bir huyu vardır, her masrafı bakkal defteri gibi bir deftere yazar</Text><BeginOffset>918</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adamcağızın bir huyu vardır, her masrafı bakkal defteri gibi bir deftere yazar</Text><BeginOffset>918</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kış gecesi, can sıkıntısından, o defterleri baştan sona okudum</Text><BeginOffset>998</BeginOffset><EndOffset>1064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir kış gecesi, can sıkıntısından, o defterleri baştan sona okudum</Text><BeginOffset>998</BeginOffset><EndOffset>1064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne göreyim</Text><BeginOffset>1066</BeginOffset><EndOffset>1076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Ne</Text><BeginOffset>1066</BeginOffset><EndOffset>1068</EndOffset></Span></Conn>
    <Arg1><Span><Text>Attığımız gübre iki katına çıkmış, kaldırdığımız ürün ise yerinde saymış</Text><BeginOffset>1078</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne göreyim</Text><BeginOffset>1066</BeginOffset><EndOffset>1076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1132</BeginOffset><EndOffset>1135</EndOffset></Span></Conn>
    <Arg1><Span><Text>Attığımız gübre iki katına çıkmış</Text><BeginOffset>1078</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırdığımız ürün</Text><BeginOffset>1113</BeginOffset><EndOffset>1131</EndOffset></Span><Span><Text>yerinde saymış</Text><BeginOffset>1136</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1152</BeginOffset><EndOffset>1156</EndOffset></Span></Conn>
    <Arg1><Span><Text>Attığımız gübre iki katına çıkmış, kaldırdığımız ürün ise yerinde saymış</Text><BeginOffset>1078</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz her sene aynı yerde durmak için biraz daha fazla para ödüyormuşuz</Text><BeginOffset>1157</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1188</BeginOffset><EndOffset>1192</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz daha fazla para ödüyormuşuz</Text><BeginOffset>1193</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sene aynı yerde durmak</Text><BeginOffset>1161</BeginOffset><EndOffset>1187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1228</BeginOffset><EndOffset>1233</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani biz her sene aynı yerde durmak için biraz daha fazla para ödüyormuşuz</Text><BeginOffset>1152</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o beğenmediğimiz mercimek, kökündeki bakterilerle yıllarca toprağa bedava azot bırakıyormuş</Text><BeginOffset>1234</BeginOffset><EndOffset>1325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Meğer o beğenmediğimiz mercimek, kökündeki bakterilerle yıllarca toprağa bedava azot bırakıyormuş</Text><BeginOffset>1228</BeginOffset><EndOffset>1325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu okulda görmüştüm</Text><BeginOffset>1327</BeginOffset><EndOffset>1352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>1354</BeginOffset><EndOffset>1359</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bunu okulda görmüştüm</Text><BeginOffset>1327</BeginOffset><EndOffset>1352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınavından doksan almıştım</Text><BeginOffset>1360</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1388</BeginOffset><EndOffset>1391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bunu okulda görmüştüm, hatta sınavından doksan almıştım</Text><BeginOffset>1327</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insan kendi babasının el yazısında görmeden inanmıyor</Text><BeginOffset>1392</BeginOffset><EndOffset>1445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>görmeden</Text><BeginOffset>1427</BeginOffset><EndOffset>1435</EndOffset></Span></Conn>
    <Arg1><Span><Text>inanmıyor</Text><BeginOffset>1436</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi babasının el yazısında görmeden</Text><BeginOffset>1398</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Meğer o beğenmediğimiz mercimek, kökündeki bakterilerle yıllarca toprağa bedava azot bırakıyormuş. Ben bunu okulda görmüştüm, hatta sınavından doksan almıştım. Ama insan kendi babasının el yazısında görmeden inanmıyor</Text><BeginOffset>1228</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah babama konuyu açtım</Text><BeginOffset>1447</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sabah babama konuyu açtım</Text><BeginOffset>1447</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedi ki, madem bu kadar biliyorsun, dere kenarındaki kırk dönüm senin</Text><BeginOffset>1474</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>madem</Text><BeginOffset>1483</BeginOffset><EndOffset>1488</EndOffset></Span></Conn>
    <Arg1><Span><Text>dere kenarındaki kırk dönüm senin</Text><BeginOffset>1510</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedi ki</Text><BeginOffset>1474</BeginOffset><EndOffset>1481</EndOffset></Span><Span><Text>bu kadar biliyorsun</Text><BeginOffset>1489</BeginOffset><EndOffset>1508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>dere kenarındaki kırk dönüm senin</Text><BeginOffset>1510</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyün en taşlı tarlasıdır orası</Text><BeginOffset>1545</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Köyün en taşlı tarlasıdır orası</Text><BeginOffset>1545</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk sene tam bir rezalet oldu</Text><BeginOffset>1578</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk sene tam bir rezalet oldu</Text><BeginOffset>1578</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyle biçilebilsin diye uzun boylu bir çeşit bulmuştum, fakat taşları hiç hesaba katmamıştım. Daha ikinci turda komşudan aldığım makinenin bıçağı üç yerinden kırıldı</Text><BeginOffset>1609</BeginOffset><EndOffset>1778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1632</BeginOffset><EndOffset>1636</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun boylu bir çeşit bulmuştum</Text><BeginOffset>1637</BeginOffset><EndOffset>1667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyle biçilebilsin</Text><BeginOffset>1609</BeginOffset><EndOffset>1631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1669</BeginOffset><EndOffset>1674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makineyle biçilebilsin diye uzun boylu bir çeşit bulmuştum</Text><BeginOffset>1609</BeginOffset><EndOffset>1667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşları hiç hesaba katmamıştım</Text><BeginOffset>1675</BeginOffset><EndOffset>1705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>fakat taşları hiç hesaba katmamıştım</Text><BeginOffset>1669</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha ikinci turda komşudan aldığım makinenin bıçağı üç yerinden kırıldı</Text><BeginOffset>1707</BeginOffset><EndOffset>1778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Daha ikinci turda komşudan aldığım makinenin bıçağı üç yerinden kırıldı</Text><BeginOffset>1707</BeginOffset><EndOffset>1778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvede adım bir sene boyunca Mercimek Profesörü kaldı</Text><BeginOffset>1780</BeginOffset><EndOffset>1834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kahvede adım bir sene boyunca Mercimek Profesörü kaldı</Text><BeginOffset>1780</BeginOffset><EndOffset>1834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl ekimden sonra tarlanın üstünden merdane geçirerek taşları toprağa gömdük</Text><BeginOffset>1836</BeginOffset><EndOffset>1919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>geçirerek</Text><BeginOffset>1887</BeginOffset><EndOffset>1896</EndOffset></Span></Conn>
    <Arg1><Span><Text>taşları toprağa gömdük</Text><BeginOffset>1897</BeginOffset><EndOffset>1919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yıl ekimden sonra tarlanın üstünden merdane geçirerek</Text><BeginOffset>1836</BeginOffset><EndOffset>1896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>1921</BeginOffset><EndOffset>1930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi yıl ekimden sonra tarlanın üstünden merdane geçirerek taşları toprağa gömdük</Text><BeginOffset>1836</BeginOffset><EndOffset>1919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir bıçak kırmadan hasadı bitirdik</Text><BeginOffset>1931</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kırmadan</Text><BeginOffset>1945</BeginOffset><EndOffset>1953</EndOffset></Span></Conn>
    <Arg1><Span><Text>hasadı bitirdik</Text><BeginOffset>1954</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sayede tek bir bıçak kırmadan</Text><BeginOffset>1921</BeginOffset><EndOffset>1953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu sayede tek bir bıçak kırmadan hasadı bitirdik</Text><BeginOffset>1921</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sürpriz üçüncü sene, mercimeğin yerine ektiğimiz buğdayda çıktı</Text><BeginOffset>1971</BeginOffset><EndOffset>2039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl sürpriz üçüncü sene, mercimeğin yerine ektiğimiz buğdayda çıktı</Text><BeginOffset>1971</BeginOffset><EndOffset>2039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gübreyi üçte bir azaltmamıza rağmen dönüme kırk kilo fazla aldık</Text><BeginOffset>2041</BeginOffset><EndOffset>2105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2070</BeginOffset><EndOffset>2076</EndOffset></Span></Conn>
    <Arg1><Span><Text>dönüme kırk kilo fazla aldık</Text><BeginOffset>2077</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gübreyi üçte bir azaltmamıza</Text><BeginOffset>2041</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Gübreyi üçte bir azaltmamıza rağmen dönüme kırk kilo fazla aldık</Text><BeginOffset>2041</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam kantar fişine uzun uzun baktı ve hiçbir şey demeden defterine yazdı</Text><BeginOffset>2107</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2143</BeginOffset><EndOffset>2145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam kantar fişine uzun uzun baktı</Text><BeginOffset>2107</BeginOffset><EndOffset>2142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey demeden defterine yazdı</Text><BeginOffset>2146</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>demeden</Text><BeginOffset>2157</BeginOffset><EndOffset>2164</EndOffset></Span></Conn>
    <Arg1><Span><Text>defterine yazdı</Text><BeginOffset>2165</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve hiçbir şey demeden</Text><BeginOffset>2143</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Babam kantar fişine uzun uzun baktı ve hiçbir şey demeden defterine yazdı</Text><BeginOffset>2107</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim oralarda bu, alnından öpmek gibi bir şeydir</Text><BeginOffset>2182</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizim oralarda bu, alnından öpmek gibi bir şeydir</Text><BeginOffset>2182</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki komşular nasıl ikna oldu</Text><BeginOffset>2233</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2247</BeginOffset><EndOffset>2252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vallahi benim anlatmamla değil, tarlanın kenarından gelip geçmekle oldu</Text><BeginOffset>2264</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki komşular nasıl ikna oldu</Text><BeginOffset>2233</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Vallahi benim anlatmamla değil, tarlanın kenarından gelip geçmekle oldu</Text><BeginOffset>2264</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçiye inatçı derler, yeniliğe kapalı derler</Text><BeginOffset>2337</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2385</BeginOffset><EndOffset>2392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çiftçiye inatçı derler, yeniliğe kapalı derler</Text><BeginOffset>2337</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu adamın ömründe topu topu kırk tane deneme hakkı var</Text><BeginOffset>2393</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Halbuki bu adamın ömründe topu topu kırk tane deneme hakkı var</Text><BeginOffset>2385</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz bir yazılımı günde elli kere deneyebilirsiniz, biz ise bir hatanın sonucunu on ay bekliyoruz</Text><BeginOffset>2449</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2504</BeginOffset><EndOffset>2507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz bir yazılımı günde elli kere deneyebilirsiniz</Text><BeginOffset>2449</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz</Text><BeginOffset>2500</BeginOffset><EndOffset>2503</EndOffset></Span><Span><Text>bir hatanın sonucunu on ay bekliyoruz</Text><BeginOffset>2508</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2547</BeginOffset><EndOffset>2558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halbuki bu adamın ömründe topu topu kırk tane deneme hakkı var. Siz bir yazılımı günde elli kere deneyebilirsiniz, biz ise bir hatanın sonucunu on ay bekliyoruz</Text><BeginOffset>2385</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes ilk batanın başkası olmasını istiyor</Text><BeginOffset>2559</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2608</BeginOffset><EndOffset>2610</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dolayısıyla herkes ilk batanın başkası olmasını istiyor</Text><BeginOffset>2547</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>2604</BeginOffset><EndOffset>2607</EndOffset></Span><Span><Text>kooperatifte küçük bir sandık kurduk</Text><BeginOffset>2611</BeginOffset><EndOffset>2647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de kooperatifte küçük bir sandık kurduk</Text><BeginOffset>2604</BeginOffset><EndOffset>2647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir şey deneyen zarar ederse tohumunu ve mazotunu oradan karşılıyoruz</Text><BeginOffset>2649</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ederse</Text><BeginOffset>2676</BeginOffset><EndOffset>2682</EndOffset></Span></Conn>
    <Arg1><Span><Text>tohumunu ve mazotunu oradan karşılıyoruz</Text><BeginOffset>2683</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir şey deneyen zarar ederse</Text><BeginOffset>2649</BeginOffset><EndOffset>2682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Yeni bir şey deneyen zarar ederse tohumunu ve mazotunu oradan karşılıyoruz</Text><BeginOffset>2649</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek şartımız, neyi yanlış yaptığını kahvede herkese anlatması</Text><BeginOffset>2725</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tek şartımız, neyi yanlış yaptığını kahvede herkese anlatması</Text><BeginOffset>2725</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de satış meselesi var, onu atlamayayım</Text><BeginOffset>2788</BeginOffset><EndOffset>2830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de satış meselesi var, onu atlamayayım</Text><BeginOffset>2788</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harman zamanı köye gelen tüccar, herkesin bankaya, gübreciye, mazotçuya ne kadar borcu olduğunu bizden iyi bilir</Text><BeginOffset>2832</BeginOffset><EndOffset>2944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2953</BeginOffset><EndOffset>2955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Harman zamanı köye gelen tüccar, herkesin bankaya, gübreciye, mazotçuya ne kadar borcu olduğunu bizden iyi bilir</Text><BeginOffset>2832</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatı</Text><BeginOffset>2946</BeginOffset><EndOffset>2952</EndOffset></Span><Span><Text>ona göre söyler</Text><BeginOffset>2956</BeginOffset><EndOffset>2971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Harman zamanı köye gelen tüccar, herkesin bankaya, gübreciye, mazotçuya ne kadar borcu olduğunu bizden iyi bilir. Fiyatı da ona göre söyler</Text><BeginOffset>2832</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz kapanan ilkokulun binasını kiraladık ve içine ikinci el bir eleme makinesi koyduk</Text><BeginOffset>2973</BeginOffset><EndOffset>3058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3014</BeginOffset><EndOffset>3016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz kapanan ilkokulun binasını kiraladık</Text><BeginOffset>2973</BeginOffset><EndOffset>3013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içine ikinci el bir eleme makinesi koyduk</Text><BeginOffset>3017</BeginOffset><EndOffset>3058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz kapanan ilkokulun binasını kiraladık ve içine ikinci el bir eleme makinesi koyduk</Text><BeginOffset>2973</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim okumayı söktüğüm sınıfta şu anda sekiz kadın sigortalı olarak paketleme yapıyor</Text><BeginOffset>3060</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim okumayı söktüğüm sınıfta şu anda sekiz kadın sigortalı olarak paketleme yapıyor</Text><BeginOffset>3060</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başlarında annem var</Text><BeginOffset>3147</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başlarında annem var</Text><BeginOffset>3147</BeginOffset><EndOffset>3167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi altmış dört yaşında hayatının ilk maaşını aldı ve o günden beri evde kimseye eyvallahı yok</Text><BeginOffset>3169</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3224</BeginOffset><EndOffset>3226</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi altmış dört yaşında hayatının ilk maaşını aldı</Text><BeginOffset>3169</BeginOffset><EndOffset>3223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o günden beri evde kimseye eyvallahı yok</Text><BeginOffset>3227</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi altmış dört yaşında hayatının ilk maaşını aldı ve o günden beri evde kimseye eyvallahı yok</Text><BeginOffset>3169</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün köyde yirmi üç hane mercimek ekiyor ve bunların dördü şehirden dönen gençler</Text><BeginOffset>3269</BeginOffset><EndOffset>3351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3311</BeginOffset><EndOffset>3313</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün köyde yirmi üç hane mercimek ekiyor</Text><BeginOffset>3269</BeginOffset><EndOffset>3310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların dördü şehirden dönen gençler</Text><BeginOffset>3314</BeginOffset><EndOffset>3351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Bugün köyde yirmi üç hane mercimek ekiyor ve bunların dördü şehirden dönen gençler</Text><BeginOffset>3269</BeginOffset><EndOffset>3351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin olmadık, onu baştan söyleyeyim</Text><BeginOffset>3353</BeginOffset><EndOffset>3390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Zengin olmadık, onu baştan söyleyeyim</Text><BeginOffset>3353</BeginOffset><EndOffset>3390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatlar hâlâ bizim hiç görmediğimiz limanlarda, hiç tanımadığımız insanlar tarafından belirleniyor</Text><BeginOffset>3392</BeginOffset><EndOffset>3491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3493</BeginOffset><EndOffset>3500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin olmadık, onu baştan söyleyeyim. Fiyatlar hâlâ bizim hiç görmediğimiz limanlarda, hiç tanımadığımız insanlar tarafından belirleniyor</Text><BeginOffset>3353</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toprağın rengi değişti, pulluğun arkasından yeniden solucan çıkıyor</Text><BeginOffset>3501</BeginOffset><EndOffset>3568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gene de toprağın rengi değişti, pulluğun arkasından yeniden solucan çıkıyor</Text><BeginOffset>3493</BeginOffset><EndOffset>3568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Markete yolunuz düşerse bir paket mercimeğin arkasını çevirin, menşeine bir bakın</Text><BeginOffset>3570</BeginOffset><EndOffset>3651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşerse</Text><BeginOffset>3586</BeginOffset><EndOffset>3593</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir paket mercimeğin arkasını çevirin, menşeine bir bakın</Text><BeginOffset>3594</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Markete yolunuz düşerse</Text><BeginOffset>3570</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Markete yolunuz düşerse bir paket mercimeğin arkasını çevirin, menşeine bir bakın</Text><BeginOffset>3570</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepinize bereketli günler</Text><BeginOffset>3653</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
</Document>
