<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir varmış, bir yokmuş</Text><BeginOffset>25</BeginOffset><EndOffset>47</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağların henüz çakıl, denizlerin henüz çiy olduğu zamanlardan az sonra, yedi kervan yolunun kavuştuğu kurak bir şehirde yoksul bir çömlekçi yaşarmış</Text><BeginOffset>49</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dağların henüz çakıl, denizlerin henüz çiy olduğu zamanlardan az sonra, yedi kervan yolunun kavuştuğu kurak bir şehirde yoksul bir çömlekçi yaşarmış</Text><BeginOffset>49</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamcağız sabahtan akşama kadar çark çevirir, gene de karısıyla tek kızının karnını zor doyururmuş</Text><BeginOffset>199</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gene de</Text><BeginOffset>245</BeginOffset><EndOffset>252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adamcağız sabahtan akşama kadar çark çevirir</Text><BeginOffset>199</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karısıyla tek kızının karnını zor doyururmuş</Text><BeginOffset>253</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adamcağız sabahtan akşama kadar çark çevirir, gene de karısıyla tek kızının karnını zor doyururmuş</Text><BeginOffset>199</BeginOffset><EndOffset>297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada övünebileceği bir tek şeyi varmış, o da gölgesiymiş</Text><BeginOffset>299</BeginOffset><EndOffset>358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Dünyada övünebileceği bir tek şeyi varmış, o da gölgesiymiş</Text><BeginOffset>299</BeginOffset><EndOffset>358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gölge öyle koyu ve serinmiş ki içine konan testinin suyu dişleri sızlatırmış</Text><BeginOffset>360</BeginOffset><EndOffset>439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>369</BeginOffset><EndOffset>373</EndOffset></Span><Span><Text>ki</Text><BeginOffset>391</BeginOffset><EndOffset>393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu gölge</Text><BeginOffset>360</BeginOffset><EndOffset>368</EndOffset></Span><Span><Text>koyu ve serinmiş</Text><BeginOffset>374</BeginOffset><EndOffset>390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içine konan testinin suyu dişleri sızlatırmış</Text><BeginOffset>394</BeginOffset><EndOffset>439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu gölge öyle koyu ve serinmiş ki içine konan testinin suyu dişleri sızlatırmış</Text><BeginOffset>360</BeginOffset><EndOffset>439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çömlekçi pazarda dikilirken mahallenin kedileri, köpekleri, beli bükük ihtiyarları gelir, onun ayağının dibinde uyuklarmış</Text><BeginOffset>441</BeginOffset><EndOffset>563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dikilirken</Text><BeginOffset>458</BeginOffset><EndOffset>468</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahallenin kedileri, köpekleri, beli bükük ihtiyarları gelir, onun ayağının dibinde uyuklarmış</Text><BeginOffset>469</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çömlekçi pazarda dikilirken</Text><BeginOffset>441</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çömlekçi pazarda dikilirken mahallenin kedileri, köpekleri, beli bükük ihtiyarları gelir, onun ayağının dibinde uyuklarmış</Text><BeginOffset>441</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günlerden bir gün, kırk deve yükü malıyla şehre sıcaktan bunalmış, şişman bir bezirgân inmiş</Text><BeginOffset>565</BeginOffset><EndOffset>657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Günlerden bir gün, kırk deve yükü malıyla şehre sıcaktan bunalmış, şişman bir bezirgân inmiş</Text><BeginOffset>565</BeginOffset><EndOffset>657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıyı gezerken yolu bizimkinin tezgâhına düşmüş</Text><BeginOffset>659</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gezerken</Text><BeginOffset>667</BeginOffset><EndOffset>675</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolu bizimkinin tezgâhına düşmüş</Text><BeginOffset>676</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıyı gezerken</Text><BeginOffset>659</BeginOffset><EndOffset>675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çarşıyı gezerken yolu bizimkinin tezgâhına düşmüş</Text><BeginOffset>659</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölgeye adımını atar atmaz teri kurumuş, yüreği ferahlamış</Text><BeginOffset>710</BeginOffset><EndOffset>768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>atar atmaz</Text><BeginOffset>726</BeginOffset><EndOffset>736</EndOffset></Span></Conn>
    <Arg1><Span><Text>teri kurumuş, yüreği ferahlamış</Text><BeginOffset>737</BeginOffset><EndOffset>768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölgeye adımını atar atmaz</Text><BeginOffset>710</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>teri kurumuş</Text><BeginOffset>737</BeginOffset><EndOffset>749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüreği ferahlamış</Text><BeginOffset>751</BeginOffset><EndOffset>768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Gölgeye adımını atar atmaz teri kurumuş, yüreği ferahlamış</Text><BeginOffset>710</BeginOffset><EndOffset>768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta, demiş, şunu bana satarsan sana ağırlığınca altın veririm</Text><BeginOffset>772</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>satarsan</Text><BeginOffset>795</BeginOffset><EndOffset>803</EndOffset></Span></Conn>
    <Arg1><Span><Text>sana ağırlığınca altın veririm</Text><BeginOffset>804</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta, demiş, şunu bana satarsan</Text><BeginOffset>772</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Usta, demiş, şunu bana satarsan sana ağırlığınca altın veririm</Text><BeginOffset>772</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölgenin ağırlığı mı olur ağam</Text><BeginOffset>838</BeginOffset><EndOffset>868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>872</BeginOffset><EndOffset>879</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gölgenin ağırlığı mı olur ağam</Text><BeginOffset>838</BeginOffset><EndOffset>868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>senin ağırlığınca olsun</Text><BeginOffset>880</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Öyleyse senin ağırlığınca olsun</Text><BeginOffset>872</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çömlekçi bir evdeki boş un çuvalını düşünmüş, bir de kızının yamalı entarisini</Text><BeginOffset>905</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Çömlekçi bir evdeki boş un çuvalını düşünmüş, bir de kızının yamalı entarisini</Text><BeginOffset>905</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ömür boyu çamur yoğurmaktansa gölgesiz gezmeye razı olmuş</Text><BeginOffset>985</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yoğurmaktansa</Text><BeginOffset>1001</BeginOffset><EndOffset>1014</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgesiz gezmeye razı olmuş</Text><BeginOffset>1015</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ömür boyu çamur yoğurmaktansa</Text><BeginOffset>985</BeginOffset><EndOffset>1014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ömür boyu çamur yoğurmaktansa gölgesiz gezmeye razı olmuş</Text><BeginOffset>985</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bezirgân kuşağından gümüş bir makas çıkarmış, gölgeyi adamın topuklarının dibinden kesmiş ve seccade dürer gibi dürüp heybesine koymuş</Text><BeginOffset>1044</BeginOffset><EndOffset>1178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bezirgân kuşağından gümüş bir makas çıkarmış</Text><BeginOffset>1044</BeginOffset><EndOffset>1088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgeyi adamın topuklarının dibinden kesmiş</Text><BeginOffset>1090</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1134</BeginOffset><EndOffset>1136</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgeyi adamın topuklarının dibinden kesmiş</Text><BeginOffset>1090</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seccade dürer gibi dürüp heybesine koymuş</Text><BeginOffset>1137</BeginOffset><EndOffset>1178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1151</BeginOffset><EndOffset>1155</EndOffset></Span></Conn>
    <Arg1><Span><Text>dürüp</Text><BeginOffset>1156</BeginOffset><EndOffset>1161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve seccade dürer</Text><BeginOffset>1134</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>dürüp</Text><BeginOffset>1156</BeginOffset><EndOffset>1161</EndOffset></Span></Conn>
    <Arg1><Span><Text>heybesine koymuş</Text><BeginOffset>1162</BeginOffset><EndOffset>1178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve seccade dürer gibi dürüp</Text><BeginOffset>1134</BeginOffset><EndOffset>1161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1193</BeginOffset><EndOffset>1195</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bezirgân kuşağından gümüş bir makas çıkarmış, gölgeyi adamın topuklarının dibinden kesmiş ve seccade dürer gibi dürüp heybesine koymuş</Text><BeginOffset>1044</BeginOffset><EndOffset>1178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah</Text><BeginOffset>1180</BeginOffset><EndOffset>1192</EndOffset></Span><Span><Text>kervanını kaldırmış</Text><BeginOffset>1196</BeginOffset><EndOffset>1215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah da kervanını kaldırmış</Text><BeginOffset>1180</BeginOffset><EndOffset>1215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çömlekçi o altınlarla çifte kapılı, mermer havuzlu bir konak yaptırmış</Text><BeginOffset>1217</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Çömlekçi o altınlarla çifte kapılı, mermer havuzlu bir konak yaptırmış</Text><BeginOffset>1217</BeginOffset><EndOffset>1287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sofrasında bir kuş sütü eksikmiş</Text><BeginOffset>1289</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gelgelelim</Text><BeginOffset>1323</BeginOffset><EndOffset>1333</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çömlekçi o altınlarla çifte kapılı, mermer havuzlu bir konak yaptırmış. Sofrasında bir kuş sütü eksikmiş</Text><BeginOffset>1217</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzü hiç gülmüyormuş</Text><BeginOffset>1334</BeginOffset><EndOffset>1354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gelgelelim yüzü hiç gülmüyormuş</Text><BeginOffset>1323</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokağa çıktığında artık ne kediler ardına düşüyor ne de ihtiyarlar yanına sokuluyormuş</Text><BeginOffset>1356</BeginOffset><EndOffset>1442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>1363</BeginOffset><EndOffset>1373</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık ne kediler ardına düşüyor ne de ihtiyarlar yanına sokuluyormuş</Text><BeginOffset>1374</BeginOffset><EndOffset>1442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokağa çıktığında</Text><BeginOffset>1356</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1380</BeginOffset><EndOffset>1382</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1406</BeginOffset><EndOffset>1411</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık</Text><BeginOffset>1374</BeginOffset><EndOffset>1379</EndOffset></Span><Span><Text>kediler ardına düşüyor</Text><BeginOffset>1383</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ihtiyarlar yanına sokuluyormuş</Text><BeginOffset>1412</BeginOffset><EndOffset>1442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Sokağa çıktığında artık ne kediler ardına düşüyor ne de ihtiyarlar yanına sokuluyormuş</Text><BeginOffset>1356</BeginOffset><EndOffset>1442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Analar, güneşin içinden geçtiği bu adamı görünce çocuklarını içeri çekiyormuş</Text><BeginOffset>1444</BeginOffset><EndOffset>1521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1485</BeginOffset><EndOffset>1492</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuklarını içeri çekiyormuş</Text><BeginOffset>1493</BeginOffset><EndOffset>1521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneşin içinden geçtiği bu adamı görünce</Text><BeginOffset>1452</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Analar, güneşin içinden geçtiği bu adamı görünce çocuklarını içeri çekiyormuş</Text><BeginOffset>1444</BeginOffset><EndOffset>1521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zavallı, kimse fark etmesin diye yalnız aysız gecelerde dolaşır olmuş</Text><BeginOffset>1523</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1551</BeginOffset><EndOffset>1555</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnız aysız gecelerde dolaşır olmuş</Text><BeginOffset>1556</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse fark etmesin</Text><BeginOffset>1532</BeginOffset><EndOffset>1550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zavallı, kimse fark etmesin diye yalnız aysız gecelerde dolaşır olmuş</Text><BeginOffset>1523</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günden güne sararmış, sonunda yatağa düşmüş</Text><BeginOffset>1594</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>1616</BeginOffset><EndOffset>1623</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günden güne sararmış</Text><BeginOffset>1594</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yatağa düşmüş</Text><BeginOffset>1624</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>sonunda yatağa düşmüş</Text><BeginOffset>1616</BeginOffset><EndOffset>1637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi diyardan getirtilen hekimlerin hiçbiri derdine çare bulamamış</Text><BeginOffset>1639</BeginOffset><EndOffset>1705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>sonunda yatağa düşmüş. Yedi diyardan getirtilen hekimlerin hiçbiri derdine çare bulamamış</Text><BeginOffset>1616</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi sülük, kimi deve sütü, kimi Kaf Dağı'nın ardında biten bir otun kökünü salık vermiş</Text><BeginOffset>1707</BeginOffset><EndOffset>1795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Kimi sülük, kimi deve sütü, kimi Kaf Dağı'nın ardında biten bir otun kökünü salık vermiş</Text><BeginOffset>1707</BeginOffset><EndOffset>1795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konağın kileri şişelerle, macunlarla, muskalarla dolmuş</Text><BeginOffset>1797</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kimi sülük, kimi deve sütü, kimi Kaf Dağı'nın ardında biten bir otun kökünü salık vermiş. Konağın kileri şişelerle, macunlarla, muskalarla dolmuş</Text><BeginOffset>1707</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanın topuklarındaki iki ince makas izine bakmak kimsenin aklına gelmemiş</Text><BeginOffset>1854</BeginOffset><EndOffset>1930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hastanın topuklarındaki iki ince makas izine bakmak kimsenin aklına gelmemiş</Text><BeginOffset>1854</BeginOffset><EndOffset>1930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızı bakmış ki babası elden gidiyor</Text><BeginOffset>1932</BeginOffset><EndOffset>1967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kızı bakmış ki babası elden gidiyor</Text><BeginOffset>1932</BeginOffset><EndOffset>1967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayağına bir çarık, beline bir azık torbası bağlayıp kervanın izine düşmüş</Text><BeginOffset>1969</BeginOffset><EndOffset>2042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bağlayıp</Text><BeginOffset>2012</BeginOffset><EndOffset>2020</EndOffset></Span></Conn>
    <Arg1><Span><Text>kervanın izine düşmüş</Text><BeginOffset>2021</BeginOffset><EndOffset>2042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayağına bir çarık, beline bir azık torbası bağlayıp</Text><BeginOffset>1969</BeginOffset><EndOffset>2020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ayağına bir çarık, beline bir azık torbası bağlayıp kervanın izine düşmüş</Text><BeginOffset>1969</BeginOffset><EndOffset>2042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuz çöllerinden, kamış denizlerinden, adını kimsenin bilmediği ırmaklardan geçmiş</Text><BeginOffset>2044</BeginOffset><EndOffset>2125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Tuz çöllerinden, kamış denizlerinden, adını kimsenin bilmediği ırmaklardan geçmiş</Text><BeginOffset>2044</BeginOffset><EndOffset>2125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl bir gün yürüdükten sonra bezirgânın kapısına varmış</Text><BeginOffset>2127</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2154</BeginOffset><EndOffset>2159</EndOffset></Span></Conn>
    <Arg1><Span><Text>bezirgânın kapısına varmış</Text><BeginOffset>2160</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl bir gün yürüdükten</Text><BeginOffset>2127</BeginOffset><EndOffset>2153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir yıl bir gün yürüdükten sonra bezirgânın kapısına varmış</Text><BeginOffset>2127</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de ne görsün</Text><BeginOffset>2188</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2195</BeginOffset><EndOffset>2197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koca bezirgân, temmuz ortasında üç kürke sarınmış, mangalın başında zangır zangır titriyor</Text><BeginOffset>2206</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de ne görsün</Text><BeginOffset>2188</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2298</BeginOffset><EndOffset>2303</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koca bezirgân, temmuz ortasında üç kürke sarınmış, mangalın başında zangır zangır titriyor</Text><BeginOffset>2206</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölge, sahibinden ayrılalı her gün biraz daha soğumuş</Text><BeginOffset>2304</BeginOffset><EndOffset>2357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ayrılalı</Text><BeginOffset>2322</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gün biraz daha soğumuş</Text><BeginOffset>2331</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahibinden ayrılalı</Text><BeginOffset>2311</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Öyle ki</Text><BeginOffset>2359</BeginOffset><EndOffset>2366</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meğer gölge, sahibinden ayrılalı her gün biraz daha soğumuş</Text><BeginOffset>2298</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>konağın havuzu buz tutmuş, bahçedeki narlar dalında donmuş</Text><BeginOffset>2367</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Öyle ki konağın havuzu buz tutmuş</Text><BeginOffset>2359</BeginOffset><EndOffset>2392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahçedeki narlar dalında donmuş</Text><BeginOffset>2394</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Öyle ki konağın havuzu buz tutmuş, bahçedeki narlar dalında donmuş</Text><BeginOffset>2359</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam onu kuyuya atsa da, ateşe tutsa da kurtulamıyormuş</Text><BeginOffset>2427</BeginOffset><EndOffset>2482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>atsa da</Text><BeginOffset>2443</BeginOffset><EndOffset>2450</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurtulamıyormuş</Text><BeginOffset>2467</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kuyuya atsa</Text><BeginOffset>2432</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>tutsa da</Text><BeginOffset>2458</BeginOffset><EndOffset>2466</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurtulamıyormuş</Text><BeginOffset>2467</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ateşe tutsa</Text><BeginOffset>2452</BeginOffset><EndOffset>2463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam onu kuyuya atsa da, ateşe tutsa da kurtulamıyormuş</Text><BeginOffset>2427</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız akıllıymış, kimin nesi olduğunu hiç belli etmemiş</Text><BeginOffset>2484</BeginOffset><EndOffset>2537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kız akıllıymış</Text><BeginOffset>2484</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimin nesi olduğunu hiç belli etmemiş</Text><BeginOffset>2500</BeginOffset><EndOffset>2537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>kimin nesi olduğunu hiç belli etmemiş</Text><BeginOffset>2500</BeginOffset><EndOffset>2537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben gölge toplayan bir garibim, demiş</Text><BeginOffset>2541</BeginOffset><EndOffset>2578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ben gölge toplayan bir garibim, demiş</Text><BeginOffset>2541</BeginOffset><EndOffset>2578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seni bu beladan kurtarırım, yalnız ücretim biraz yüksektir</Text><BeginOffset>2580</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>2608</BeginOffset><EndOffset>2614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seni bu beladan kurtarırım</Text><BeginOffset>2580</BeginOffset><EndOffset>2606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ücretim biraz yüksektir</Text><BeginOffset>2615</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Seni bu beladan kurtarırım, yalnız ücretim biraz yüksektir</Text><BeginOffset>2580</BeginOffset><EndOffset>2638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dile benden ne dilersen</Text><BeginOffset>2642</BeginOffset><EndOffset>2665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dile benden ne dilersen</Text><BeginOffset>2642</BeginOffset><EndOffset>2665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çabuk söyle, yoksa dilim de donacak</Text><BeginOffset>2667</BeginOffset><EndOffset>2702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>2680</BeginOffset><EndOffset>2685</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çabuk söyle</Text><BeginOffset>2667</BeginOffset><EndOffset>2678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dilim de donacak</Text><BeginOffset>2686</BeginOffset><EndOffset>2702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çabuk söyle, yoksa dilim de donacak</Text><BeginOffset>2667</BeginOffset><EndOffset>2702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altın istemem</Text><BeginOffset>2706</BeginOffset><EndOffset>2719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Altın istemem</Text><BeginOffset>2706</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim şehrin yolu boyunca, her konak yerine kırk çınar dikeceksin</Text><BeginOffset>2721</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bizim şehrin yolu boyunca, her konak yerine kırk çınar dikeceksin</Text><BeginOffset>2721</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem gölgeyi bu kadar seviyorsun, kendi gölgeni kendin yetiştir</Text><BeginOffset>2788</BeginOffset><EndOffset>2852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>2788</BeginOffset><EndOffset>2793</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi gölgeni kendin yetiştir</Text><BeginOffset>2823</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgeyi bu kadar seviyorsun</Text><BeginOffset>2794</BeginOffset><EndOffset>2821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bizim şehrin yolu boyunca, her konak yerine kırk çınar dikeceksin. Madem gölgeyi bu kadar seviyorsun, kendi gölgeni kendin yetiştir</Text><BeginOffset>2721</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bezirgân çaresiz, şahitlerin önünde yemin etmiş</Text><BeginOffset>2854</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bezirgân çaresiz, şahitlerin önünde yemin etmiş</Text><BeginOffset>2854</BeginOffset><EndOffset>2901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız, sandığın dibinde büzülmüş yatan gölgeyi kucağına almış ve kulağına babasının çark başında söylediği türküyü mırıldanmış</Text><BeginOffset>2903</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2963</BeginOffset><EndOffset>2965</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kız, sandığın dibinde büzülmüş yatan gölgeyi kucağına almış</Text><BeginOffset>2903</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kulağına babasının çark başında söylediği türküyü mırıldanmış</Text><BeginOffset>2966</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ve kulağına babasının çark başında söylediği türküyü mırıldanmış</Text><BeginOffset>2963</BeginOffset><EndOffset>3027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölge türküyü dinledikçe ılınmış, yumuşamış</Text><BeginOffset>3029</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dinledikçe</Text><BeginOffset>3043</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>ılınmış, yumuşamış</Text><BeginOffset>3054</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>türküyü dinledikçe</Text><BeginOffset>3035</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gölge türküyü dinledikçe ılınmış, yumuşamış</Text><BeginOffset>3029</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız onu başına şemsiye ederek bir yıllık yolu kırk günde almış</Text><BeginOffset>3074</BeginOffset><EndOffset>3136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>3097</BeginOffset><EndOffset>3103</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir yıllık yolu kırk günde almış</Text><BeginOffset>3104</BeginOffset><EndOffset>3136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu başına şemsiye ederek</Text><BeginOffset>3078</BeginOffset><EndOffset>3103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kız onu başına şemsiye ederek bir yıllık yolu kırk günde almış</Text><BeginOffset>3074</BeginOffset><EndOffset>3136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve varınca da saçından bir tel koparmış ve gölgeyi babasının topuklarına sıkı sıkı dikmiş</Text><BeginOffset>3138</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>varınca da</Text><BeginOffset>3142</BeginOffset><EndOffset>3152</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçından bir tel koparmış ve gölgeyi babasının topuklarına sıkı sıkı dikmiş</Text><BeginOffset>3153</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve varınca</Text><BeginOffset>3138</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3179</BeginOffset><EndOffset>3181</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçından bir tel koparmış</Text><BeginOffset>3153</BeginOffset><EndOffset>3178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgeyi babasının topuklarına sıkı sıkı dikmiş</Text><BeginOffset>3182</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>o dakika</Text><BeginOffset>3239</BeginOffset><EndOffset>3247</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve gölgeyi babasının topuklarına sıkı sıkı dikmiş</Text><BeginOffset>3179</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çömlekçi o dakika gözlerini açmış, bir tas çorbayla bir topak çamur istemiş</Text><BeginOffset>3230</BeginOffset><EndOffset>3305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çömlekçi o dakika gözlerini açmış</Text><BeginOffset>3230</BeginOffset><EndOffset>3263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tas çorbayla bir topak çamur istemiş</Text><BeginOffset>3265</BeginOffset><EndOffset>3305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çömlekçi o dakika gözlerini açmış, bir tas çorbayla bir topak çamur istemiş</Text><BeginOffset>3230</BeginOffset><EndOffset>3305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mermer havuzlu konağı yolculara han yapmışlar, kendileri ise kerpiç duvarlı eski evlerine dönmüşler</Text><BeginOffset>3307</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3364</BeginOffset><EndOffset>3367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mermer havuzlu konağı yolculara han yapmışlar</Text><BeginOffset>3307</BeginOffset><EndOffset>3352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendileri</Text><BeginOffset>3354</BeginOffset><EndOffset>3363</EndOffset></Span><Span><Text>kerpiç duvarlı eski evlerine dönmüşler</Text><BeginOffset>3368</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mermer havuzlu konağı yolculara han yapmışlar, kendileri ise kerpiç duvarlı eski evlerine dönmüşler</Text><BeginOffset>3307</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yolun iki yanındaki ulu çınarlar, derler, bugün bile ayaktaymış</Text><BeginOffset>3408</BeginOffset><EndOffset>3473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yolun iki yanındaki ulu çınarlar, derler, bugün bile ayaktaymış</Text><BeginOffset>3408</BeginOffset><EndOffset>3473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikiş biraz aceleye geldiğinden çömlekçinin gölgesi sabah akşam sünüp uzar, öğleyin çekermiş</Text><BeginOffset>3475</BeginOffset><EndOffset>3567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>geldiğinden</Text><BeginOffset>3495</BeginOffset><EndOffset>3506</EndOffset></Span></Conn>
    <Arg1><Span><Text>çömlekçinin gölgesi sabah akşam sünüp uzar, öğleyin çekermiş</Text><BeginOffset>3507</BeginOffset><EndOffset>3567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikiş biraz aceleye geldiğinden</Text><BeginOffset>3475</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sünüp</Text><BeginOffset>3539</BeginOffset><EndOffset>3544</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzar</Text><BeginOffset>3545</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah akşam sünüp</Text><BeginOffset>3527</BeginOffset><EndOffset>3544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>çömlekçinin gölgesi sabah akşam sünüp uzar</Text><BeginOffset>3507</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğleyin çekermiş</Text><BeginOffset>3551</BeginOffset><EndOffset>3567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dikiş biraz aceleye geldiğinden çömlekçinin gölgesi sabah akşam sünüp uzar, öğleyin çekermiş</Text><BeginOffset>3475</BeginOffset><EndOffset>3567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz onun torunuyuz</Text><BeginOffset>3569</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>3620</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepimiz onun torunuyuz</Text><BeginOffset>3569</BeginOffset><EndOffset>3591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte bizim gölgelerimiz de o yüzden bir boyda durmaz</Text><BeginOffset>3593</BeginOffset><EndOffset>3645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>işte bizim gölgelerimiz de o yüzden bir boyda durmaz</Text><BeginOffset>3593</BeginOffset><EndOffset>3645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanmayan ikindi vakti kapının önüne çıksın, kendi gözüyle görsün</Text><BeginOffset>3647</BeginOffset><EndOffset>3712</EndOffset></Span></Arg2>
  </Relation>
</Document>
