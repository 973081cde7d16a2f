<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geçen mart ayında, bir salı sabahı, on dokuz yıllık iş arkadaşımı öldürdüm</Text><BeginOffset>35</BeginOffset><EndOffset>109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lütfen polisi aramayın</Text><BeginOffset>111</BeginOffset><EndOffset>133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Lütfen polisi aramayın</Text><BeginOffset>111</BeginOffset><EndOffset>133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi bir uyduydu</Text><BeginOffset>135</BeginOffset><EndOffset>154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi bir uyduydu</Text><BeginOffset>135</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağı yukarı bir çamaşır makinesi kadardı ve görevi okyanusların üzerindeki rüzgârı ölçmekti</Text><BeginOffset>169</BeginOffset><EndOffset>261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>211</BeginOffset><EndOffset>213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aşağı yukarı bir çamaşır makinesi kadardı</Text><BeginOffset>169</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görevi okyanusların üzerindeki rüzgârı ölçmekti</Text><BeginOffset>214</BeginOffset><EndOffset>261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aşağı yukarı bir çamaşır makinesi kadardı ve görevi okyanusların üzerindeki rüzgârı ölçmekti</Text><BeginOffset>169</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlatıldığında yirmi altı yaşındaydım</Text><BeginOffset>263</BeginOffset><EndOffset>301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Fırlatıldığında</Text><BeginOffset>263</BeginOffset><EndOffset>278</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi altı yaşındaydım</Text><BeginOffset>279</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlatıldığında</Text><BeginOffset>263</BeginOffset><EndOffset>278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fırlatıldığında yirmi altı yaşındaydım</Text><BeginOffset>263</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu beş yıl dayanacak şekilde tasarlamıştık</Text><BeginOffset>303</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>348</BeginOffset><EndOffset>351</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu beş yıl dayanacak şekilde tasarlamıştık</Text><BeginOffset>303</BeginOffset><EndOffset>346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bunu ona söylememiş olmalı</Text><BeginOffset>352</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>386</BeginOffset><EndOffset>391</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse bunu ona söylememiş olmalı</Text><BeginOffset>352</BeginOffset><EndOffset>384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben evlenirken de, boşanırken de tepemde dönmeye devam etti</Text><BeginOffset>392</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>evlenirken de</Text><BeginOffset>396</BeginOffset><EndOffset>409</EndOffset></Span></Conn>
    <Arg1><Span><Text>tepemde dönmeye devam etti</Text><BeginOffset>425</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben evlenirken</Text><BeginOffset>392</BeginOffset><EndOffset>406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boşanırken de</Text><BeginOffset>411</BeginOffset><EndOffset>424</EndOffset></Span></Conn>
    <Arg1><Span><Text>tepemde dönmeye devam etti</Text><BeginOffset>425</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boşanırken</Text><BeginOffset>411</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>453</BeginOffset><EndOffset>455</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben evlenirken de, boşanırken de tepemde dönmeye devam etti</Text><BeginOffset>392</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin acı tarafı şu: Hâlâ çalışıyordu</Text><BeginOffset>456</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>işin acı tarafı şu: Hâlâ çalışıyordu</Text><BeginOffset>456</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aletleri sağlamdı, verileri her zamanki gibi temizdi</Text><BeginOffset>494</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aletleri sağlamdı</Text><BeginOffset>494</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>verileri her zamanki gibi temizdi</Text><BeginOffset>513</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>548</BeginOffset><EndOffset>555</EndOffset></Span></Conn>
    <Arg1><Span><Text>işin acı tarafı şu: Hâlâ çalışıyordu. Aletleri sağlamdı, verileri her zamanki gibi temizdi</Text><BeginOffset>456</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neden kusursuz işleyen bir makineyi bile bile yakarsınız</Text><BeginOffset>556</BeginOffset><EndOffset>612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>556</BeginOffset><EndOffset>561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap, deposunda kalan dört kilo yakıtla ilgili</Text><BeginOffset>614</BeginOffset><EndOffset>661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neden kusursuz işleyen bir makineyi bile bile yakarsınız</Text><BeginOffset>556</BeginOffset><EndOffset>612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap, deposunda kalan dört kilo yakıtla ilgili</Text><BeginOffset>614</BeginOffset><EndOffset>661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yakıtla iki şeyden birini yapabilirdik</Text><BeginOffset>663</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>O yakıtla iki şeyden birini yapabilirdik</Text><BeginOffset>663</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya üç yıl daha bilim yapacaktık ya da onu aşağı indirecektik</Text><BeginOffset>705</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>705</BeginOffset><EndOffset>707</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>737</BeginOffset><EndOffset>742</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç yıl daha bilim yapacaktık</Text><BeginOffset>708</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu aşağı indirecektik</Text><BeginOffset>743</BeginOffset><EndOffset>765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ya üç yıl daha bilim yapacaktık ya da onu aşağı indirecektik</Text><BeginOffset>705</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisine birden yetmiyordu</Text><BeginOffset>767</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İkisine birden yetmiyordu</Text><BeginOffset>767</BeginOffset><EndOffset>792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğumuz uzayı sonsuz bir boşluk olarak düşünürüz</Text><BeginOffset>794</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>844</BeginOffset><EndOffset>851</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğumuz uzayı sonsuz bir boşluk olarak düşünürüz</Text><BeginOffset>794</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işe yarayan kısmı, bir elmanın kabuğu kadar incedir</Text><BeginOffset>852</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>işe yarayan kısmı, bir elmanın kabuğu kadar incedir</Text><BeginOffset>852</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes aynı birkaç yüksekliği istiyor ve altmış yıldır oraya bıraktığımız şeylerin çoğu hâlâ orada</Text><BeginOffset>905</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>943</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes aynı birkaç yüksekliği istiyor</Text><BeginOffset>905</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altmış yıldır oraya bıraktığımız şeylerin çoğu hâlâ orada</Text><BeginOffset>946</BeginOffset><EndOffset>1003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>altmış yıldır oraya bıraktığımız şeylerin çoğu hâlâ orada</Text><BeginOffset>946</BeginOffset><EndOffset>1003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölü uydular, boş roket gövdeleri, cıvatalar, boya parçaları</Text><BeginOffset>1005</BeginOffset><EndOffset>1064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ölü uydular, boş roket gövdeleri, cıvatalar, boya parçaları</Text><BeginOffset>1005</BeginOffset><EndOffset>1064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar saniyede yedi kilometreden daha hızlı gidiyor</Text><BeginOffset>1066</BeginOffset><EndOffset>1118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1120</BeginOffset><EndOffset>1124</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar saniyede yedi kilometreden daha hızlı gidiyor</Text><BeginOffset>1066</BeginOffset><EndOffset>1118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilye büyüklüğünde bir parça size çarparsa geriye binlerce yeni bilye kalır</Text><BeginOffset>1125</BeginOffset><EndOffset>1200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çarparsa</Text><BeginOffset>1159</BeginOffset><EndOffset>1167</EndOffset></Span></Conn>
    <Arg1><Span><Text>geriye binlerce yeni bilye kalır</Text><BeginOffset>1168</BeginOffset><EndOffset>1200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilye büyüklüğünde bir parça size çarparsa</Text><BeginOffset>1125</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1208</BeginOffset><EndOffset>1210</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilye büyüklüğünde bir parça size çarparsa geriye binlerce yeni bilye kalır</Text><BeginOffset>1125</BeginOffset><EndOffset>1200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar</Text><BeginOffset>1202</BeginOffset><EndOffset>1207</EndOffset></Span><Span><Text>gidip başkalarına çarpar</Text><BeginOffset>1211</BeginOffset><EndOffset>1235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1211</BeginOffset><EndOffset>1216</EndOffset></Span></Conn>
    <Arg1><Span><Text>başkalarına çarpar</Text><BeginOffset>1217</BeginOffset><EndOffset>1235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gidip</Text><BeginOffset>1211</BeginOffset><EndOffset>1216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onlar da gidip başkalarına çarpar</Text><BeginOffset>1202</BeginOffset><EndOffset>1235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaza yapan hiçbir arabanın çekilmediği bir otoyol hayal edin</Text><BeginOffset>1237</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kaza yapan hiçbir arabanın çekilmediği bir otoyol hayal edin</Text><BeginOffset>1237</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim her sabah işe gittiğim yol bu</Text><BeginOffset>1299</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim her sabah işe gittiğim yol bu</Text><BeginOffset>1299</BeginOffset><EndOffset>1334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin başında yılda bir çarpışma uyarısı alırdık</Text><BeginOffset>1336</BeginOffset><EndOffset>1390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kariyerimin başında yılda bir çarpışma uyarısı alırdık</Text><BeginOffset>1336</BeginOffset><EndOffset>1390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son yılımızda haftada iki tane alıyorduk</Text><BeginOffset>1392</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son yılımızda haftada iki tane alıyorduk</Text><BeginOffset>1392</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyarı genellikle gece üçte gelir</Text><BeginOffset>1434</BeginOffset><EndOffset>1466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Uyarı genellikle gece üçte gelir</Text><BeginOffset>1434</BeginOffset><EndOffset>1466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yataktan fırlarsınız, pijamanızla hesap yaparsınız ve motoru birkaç saniye ateşleyerek uyduyu kenara çekersiniz</Text><BeginOffset>1468</BeginOffset><EndOffset>1579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yataktan fırlarsınız</Text><BeginOffset>1468</BeginOffset><EndOffset>1488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pijamanızla hesap yaparsınız</Text><BeginOffset>1490</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1519</BeginOffset><EndOffset>1521</EndOffset></Span></Conn>
    <Arg1><Span><Text>pijamanızla hesap yaparsınız</Text><BeginOffset>1490</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motoru birkaç saniye ateşleyerek uyduyu kenara çekersiniz</Text><BeginOffset>1522</BeginOffset><EndOffset>1579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ateşleyerek</Text><BeginOffset>1543</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyduyu kenara çekersiniz</Text><BeginOffset>1555</BeginOffset><EndOffset>1579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motoru birkaç saniye ateşleyerek</Text><BeginOffset>1522</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir keresinde</Text><BeginOffset>1581</BeginOffset><EndOffset>1594</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uyarı genellikle gece üçte gelir. Yataktan fırlarsınız, pijamanızla hesap yaparsınız ve motoru birkaç saniye ateşleyerek uyduyu kenara çekersiniz</Text><BeginOffset>1434</BeginOffset><EndOffset>1579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben doğmadan önce fırlatılmış bir roketin kapağı seksen metre yanımızdan geçti</Text><BeginOffset>1596</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1609</BeginOffset><EndOffset>1613</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırlatılmış bir roketin kapağı seksen metre yanımızdan geçti</Text><BeginOffset>1614</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keresinde, ben doğmadan</Text><BeginOffset>1581</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir keresinde, ben doğmadan önce fırlatılmış bir roketin kapağı seksen metre yanımızdan geçti</Text><BeginOffset>1581</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece şunu fark ettim: Bir zamanlar bir mühendis o kapağa bakmış ve "Bir şey olmaz" demişti</Text><BeginOffset>1676</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1742</BeginOffset><EndOffset>1744</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir zamanlar bir mühendis o kapağa bakmış</Text><BeginOffset>1700</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>"Bir şey olmaz" demişti</Text><BeginOffset>1745</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O gece şunu fark ettim: Bir zamanlar bir mühendis o kapağa bakmış ve "Bir şey olmaz" demişti</Text><BeginOffset>1676</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü biri değildi</Text><BeginOffset>1770</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Sadece</Text><BeginOffset>1789</BeginOffset><EndOffset>1795</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kötü biri değildi</Text><BeginOffset>1770</BeginOffset><EndOffset>1787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni tanımıyordu</Text><BeginOffset>1796</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1814</BeginOffset><EndOffset>1823</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gece şunu fark ettim: Bir zamanlar bir mühendis o kapağa bakmış ve "Bir şey olmaz" demişti. Kötü biri değildi. Sadece beni tanımıyordu</Text><BeginOffset>1676</BeginOffset><EndOffset>1812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karar günü geldiğinde ne diyeceğimi biliyordum</Text><BeginOffset>1824</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>1835</BeginOffset><EndOffset>1845</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne diyeceğimi biliyordum</Text><BeginOffset>1846</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden karar günü geldiğinde</Text><BeginOffset>1814</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1872</BeginOffset><EndOffset>1875</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden karar günü geldiğinde ne diyeceğimi biliyordum</Text><BeginOffset>1814</BeginOffset><EndOffset>1870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplantı hiç kolay geçmedi</Text><BeginOffset>1876</BeginOffset><EndOffset>1902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>toplantı hiç kolay geçmedi</Text><BeginOffset>1876</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilim insanları çok öfkeliydi ve haksız da sayılmazlardı</Text><BeginOffset>1904</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1934</BeginOffset><EndOffset>1936</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilim insanları çok öfkeliydi</Text><BeginOffset>1904</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haksız da sayılmazlardı</Text><BeginOffset>1937</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>haksız da sayılmazlardı</Text><BeginOffset>1937</BeginOffset><EndOffset>1960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni uydu geciktiği için kayıtlarında bir boşluk oluşacaktı</Text><BeginOffset>1962</BeginOffset><EndOffset>2021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1982</BeginOffset><EndOffset>1986</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayıtlarında bir boşluk oluşacaktı</Text><BeginOffset>1987</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni uydu geciktiği</Text><BeginOffset>1962</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yeni uydu geciktiği için kayıtlarında bir boşluk oluşacaktı</Text><BeginOffset>1962</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinden biri, tek bir uydunun hiçbir şeyi değiştirmeyeceğini söyledi</Text><BeginOffset>2023</BeginOffset><EndOffset>2094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinden biri, tek bir uydunun hiçbir şeyi değiştirmeyeceğini söyledi</Text><BeginOffset>2023</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Matematiksel olarak bu doğru</Text><BeginOffset>2096</BeginOffset><EndOffset>2124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2126</BeginOffset><EndOffset>2131</EndOffset></Span></Conn>
    <Arg1><Span><Text>Matematiksel olarak bu doğru</Text><BeginOffset>2096</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yukarıdaki her çöp parçası için birisi tam olarak bu cümleyi kurmuştu</Text><BeginOffset>2132</BeginOffset><EndOffset>2201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>yukarıdaki her çöp parçası için birisi tam olarak bu cümleyi kurmuştu</Text><BeginOffset>2132</BeginOffset><EndOffset>2201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakıt biterse uydumuz yüz elli yıl boyunca kör ve sağır dolaşacaktı</Text><BeginOffset>2203</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biterse</Text><BeginOffset>2209</BeginOffset><EndOffset>2216</EndOffset></Span></Conn>
    <Arg1><Span><Text>uydumuz yüz elli yıl boyunca kör ve sağır dolaşacaktı</Text><BeginOffset>2217</BeginOffset><EndOffset>2270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakıt biterse</Text><BeginOffset>2203</BeginOffset><EndOffset>2216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>İçlerinden biri, tek bir uydunun hiçbir şeyi değiştirmeyeceğini söyledi. Matematiksel olarak bu doğru. Ancak yukarıdaki her çöp parçası için birisi tam olarak bu cümleyi kurmuştu. Yakıt biterse uydumuz yüz elli yıl boyunca kör ve sağır dolaşacaktı</Text><BeginOffset>2023</BeginOffset><EndOffset>2270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz saat tartıştıktan sonra oylama yaptık</Text><BeginOffset>2272</BeginOffset><EndOffset>2315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2296</BeginOffset><EndOffset>2301</EndOffset></Span></Conn>
    <Arg1><Span><Text>oylama yaptık</Text><BeginOffset>2302</BeginOffset><EndOffset>2315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz saat tartıştıktan</Text><BeginOffset>2272</BeginOffset><EndOffset>2295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>oylama yaptık</Text><BeginOffset>2302</BeginOffset><EndOffset>2315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yediye altı</Text><BeginOffset>2317</BeginOffset><EndOffset>2328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yediye altı</Text><BeginOffset>2317</BeginOffset><EndOffset>2328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir uyduyu nasıl indirirsiniz</Text><BeginOffset>2330</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2346</BeginOffset><EndOffset>2351</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu ters çevirip frene basarsınız</Text><BeginOffset>2366</BeginOffset><EndOffset>2399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir uyduyu nasıl indirirsiniz</Text><BeginOffset>2330</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çevirip</Text><BeginOffset>2375</BeginOffset><EndOffset>2382</EndOffset></Span></Conn>
    <Arg1><Span><Text>frene basarsınız</Text><BeginOffset>2383</BeginOffset><EndOffset>2399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu ters çevirip</Text><BeginOffset>2366</BeginOffset><EndOffset>2382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Onu ters çevirip frene basarsınız</Text><BeginOffset>2366</BeginOffset><EndOffset>2399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ateşlemede yörünge biraz daha alçalır, sonunda atmosfer işi sizden devralır</Text><BeginOffset>2401</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2444</BeginOffset><EndOffset>2451</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ateşlemede yörünge biraz daha alçalır</Text><BeginOffset>2401</BeginOffset><EndOffset>2442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>atmosfer işi sizden devralır</Text><BeginOffset>2452</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her ateşlemede yörünge biraz daha alçalır, sonunda atmosfer işi sizden devralır</Text><BeginOffset>2401</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimki altı hafta sürdü</Text><BeginOffset>2482</BeginOffset><EndOffset>2506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2508</BeginOffset><EndOffset>2510</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizimki altı hafta sürdü</Text><BeginOffset>2482</BeginOffset><EndOffset>2506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç beklemediğimiz bir şey oldu</Text><BeginOffset>2511</BeginOffset><EndOffset>2542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hiç beklemediğimiz bir şey oldu</Text><BeginOffset>2511</BeginOffset><EndOffset>2542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydu alçaldıkça ölçümleri keskinleşti</Text><BeginOffset>2544</BeginOffset><EndOffset>2581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>alçaldıkça</Text><BeginOffset>2549</BeginOffset><EndOffset>2559</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölçümleri keskinleşti</Text><BeginOffset>2560</BeginOffset><EndOffset>2581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydu alçaldıkça</Text><BeginOffset>2544</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>ölçümleri keskinleşti</Text><BeginOffset>2560</BeginOffset><EndOffset>2581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha önce bulanık bir leke olarak gördüğümüz fırtınaların içindeki küçük girdapları seçebiliyorduk</Text><BeginOffset>2583</BeginOffset><EndOffset>2681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Daha önce bulanık bir leke olarak gördüğümüz fırtınaların içindeki küçük girdapları seçebiliyorduk</Text><BeginOffset>2583</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana en çok bağıran bilim insanı, o altı haftadan dört makale çıkardı</Text><BeginOffset>2683</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bana en çok bağıran bilim insanı, o altı haftadan dört makale çıkardı</Text><BeginOffset>2683</BeginOffset><EndOffset>2752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ özür dilemiş değil</Text><BeginOffset>2754</BeginOffset><EndOffset>2777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hâlâ özür dilemiş değil</Text><BeginOffset>2754</BeginOffset><EndOffset>2777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son sabah kontrol odası tıklım tıklımdı</Text><BeginOffset>2792</BeginOffset><EndOffset>2831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Son sabah kontrol odası tıklım tıklımdı</Text><BeginOffset>2792</BeginOffset><EndOffset>2831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olmuş insanlar torunlarını alıp gelmişti</Text><BeginOffset>2833</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2867</BeginOffset><EndOffset>2871</EndOffset></Span></Conn>
    <Arg1><Span><Text>gelmişti</Text><BeginOffset>2872</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>torunlarını alıp</Text><BeginOffset>2855</BeginOffset><EndOffset>2871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Son sabah kontrol odası tıklım tıklımdı. Emekli olmuş insanlar torunlarını alıp gelmişti</Text><BeginOffset>2792</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son komutu ben yazdım</Text><BeginOffset>2882</BeginOffset><EndOffset>2903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Son komutu ben yazdım</Text><BeginOffset>2882</BeginOffset><EndOffset>2903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuşa basar basmaz ekrandaki yeşil çizgi düzleşti</Text><BeginOffset>2905</BeginOffset><EndOffset>2953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>basar basmaz</Text><BeginOffset>2910</BeginOffset><EndOffset>2922</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekrandaki yeşil çizgi düzleşti</Text><BeginOffset>2923</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuşa basar basmaz</Text><BeginOffset>2905</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>birkaç gün sonra</Text><BeginOffset>2960</BeginOffset><EndOffset>2976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tuşa basar basmaz ekrandaki yeşil çizgi düzleşti</Text><BeginOffset>2905</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydu</Text><BeginOffset>2955</BeginOffset><EndOffset>2959</EndOffset></Span><Span><Text>Büyük Okyanus'un üzerinde, kimse görmeden yandı</Text><BeginOffset>2977</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>görmeden</Text><BeginOffset>3010</BeginOffset><EndOffset>3018</EndOffset></Span></Conn>
    <Arg1><Span><Text>yandı</Text><BeginOffset>3019</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç gün sonra Büyük Okyanus'un üzerinde, kimse görmeden</Text><BeginOffset>2960</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uydu birkaç gün sonra Büyük Okyanus'un üzerinde, kimse görmeden yandı</Text><BeginOffset>2955</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzüleceğimi sanıyordum ama hissettiğim şey daha çok, misafirler gittikten sonra mutfağı toplamış olmanın huzuruydu</Text><BeginOffset>3026</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3049</BeginOffset><EndOffset>3052</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üzüleceğimi sanıyordum</Text><BeginOffset>3026</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hissettiğim şey daha çok, misafirler gittikten sonra mutfağı toplamış olmanın huzuruydu</Text><BeginOffset>3053</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3100</BeginOffset><EndOffset>3105</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağı toplamış olmanın huzuruydu</Text><BeginOffset>3106</BeginOffset><EndOffset>3140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha çok, misafirler gittikten</Text><BeginOffset>3069</BeginOffset><EndOffset>3099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Uydu birkaç gün sonra Büyük Okyanus'un üzerinde, kimse görmeden yandı. Üzüleceğimi sanıyordum ama hissettiğim şey daha çok, misafirler gittikten sonra mutfağı toplamış olmanın huzuruydu</Text><BeginOffset>2955</BeginOffset><EndOffset>3140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün alışkanlıkla yine erkenden işe geldim</Text><BeginOffset>3142</BeginOffset><EndOffset>3190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün alışkanlıkla yine erkenden işe geldim</Text><BeginOffset>3142</BeginOffset><EndOffset>3190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatıdaki anten, uydunun ufukta belirmesi gereken noktaya dönmüş bekliyordu</Text><BeginOffset>3192</BeginOffset><EndOffset>3266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Çatıdaki anten, uydunun ufukta belirmesi gereken noktaya dönmüş bekliyordu</Text><BeginOffset>3192</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programını silmeyi unutmuştuk</Text><BeginOffset>3268</BeginOffset><EndOffset>3297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Programını silmeyi unutmuştuk</Text><BeginOffset>3268</BeginOffset><EndOffset>3297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir dakika boyunca gökyüzündeki boş bir noktayı bir uçtan öbür uca takip etti</Text><BeginOffset>3299</BeginOffset><EndOffset>3379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>İşte o zaman</Text><BeginOffset>3381</BeginOffset><EndOffset>3393</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir dakika boyunca gökyüzündeki boş bir noktayı bir uçtan öbür uca takip etti</Text><BeginOffset>3299</BeginOffset><EndOffset>3379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağladım</Text><BeginOffset>3394</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte o zaman ağladım</Text><BeginOffset>3381</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz mühendisler başlangıçları kutlarız</Text><BeginOffset>3403</BeginOffset><EndOffset>3441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Biz mühendisler başlangıçları kutlarız</Text><BeginOffset>3403</BeginOffset><EndOffset>3441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlatmalarda şampanya açılır, köprülerde kurdele kesilir</Text><BeginOffset>3443</BeginOffset><EndOffset>3500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fırlatmalarda şampanya açılır</Text><BeginOffset>3443</BeginOffset><EndOffset>3472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köprülerde kurdele kesilir</Text><BeginOffset>3474</BeginOffset><EndOffset>3500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz mühendisler başlangıçları kutlarız. Fırlatmalarda şampanya açılır, köprülerde kurdele kesilir</Text><BeginOffset>3403</BeginOffset><EndOffset>3500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bitişleri de aynı özenle tasarlamalıyız</Text><BeginOffset>3502</BeginOffset><EndOffset>3547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bence bitişleri de aynı özenle tasarlamalıyız</Text><BeginOffset>3502</BeginOffset><EndOffset>3547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda her ne inşa ediyorsanız, lütfen son dört kiloyu bir kenara ayırın</Text><BeginOffset>3549</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ediyorsanız</Text><BeginOffset>3569</BeginOffset><EndOffset>3580</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen son dört kiloyu bir kenara ayırın</Text><BeginOffset>3582</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda her ne inşa ediyorsanız</Text><BeginOffset>3549</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu sayede</Text><BeginOffset>3646</BeginOffset><EndOffset>3655</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen son dört kiloyu bir kenara ayırın</Text><BeginOffset>3582</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Henüz doğmamış birisi bu sayede gece üçte uyuyor olacak</Text><BeginOffset>3624</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Henüz doğmamış birisi bu sayede gece üçte uyuyor olacak</Text><BeginOffset>3624</BeginOffset><EndOffset>3679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3681</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
</Document>
