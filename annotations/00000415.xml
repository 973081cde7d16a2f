<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>48</BeginOffset><EndOffset>50</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eylülün ortasında poyraz kesildi</Text><BeginOffset>15</BeginOffset><EndOffset>47</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deniz, üç aydır limanda pinekleyen teknelerin önüne ütülenmiş bir çarşaf gibi serildi</Text><BeginOffset>51</BeginOffset><EndOffset>136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eylülün ortasında poyraz kesildi ve deniz, üç aydır limanda pinekleyen teknelerin önüne ütülenmiş bir çarşaf gibi serildi</Text><BeginOffset>15</BeginOffset><EndOffset>136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün köy palamudun yolda olduğunu biliyordu</Text><BeginOffset>138</BeginOffset><EndOffset>182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bütün köy palamudun yolda olduğunu biliyordu</Text><BeginOffset>138</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sinop'tan gelen bir kamyoncu, orada kasasının sudan ucuza gittiğini anlatmıştı kahvede</Text><BeginOffset>184</BeginOffset><EndOffset>270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bütün köy palamudun yolda olduğunu biliyordu. Sinop'tan gelen bir kamyoncu, orada kasasının sudan ucuza gittiğini anlatmıştı kahvede</Text><BeginOffset>138</BeginOffset><EndOffset>270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlar tuz ve teneke ısmarladılar, bakkal da veresiye defterinde temiz bir sayfa açtı</Text><BeginOffset>272</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>316</BeginOffset><EndOffset>318</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar tuz ve teneke ısmarladılar</Text><BeginOffset>272</BeginOffset><EndOffset>307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakkal</Text><BeginOffset>309</BeginOffset><EndOffset>315</EndOffset></Span><Span><Text>veresiye defterinde temiz bir sayfa açtı</Text><BeginOffset>319</BeginOffset><EndOffset>359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>361</BeginOffset><EndOffset>367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar tuz ve teneke ısmarladılar, bakkal da veresiye defterinde temiz bir sayfa açtı</Text><BeginOffset>272</BeginOffset><EndOffset>359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlyas Reis'in evinde hiçbir hazırlık yoktu</Text><BeginOffset>368</BeginOffset><EndOffset>410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yalnız İlyas Reis'in evinde hiçbir hazırlık yoktu</Text><BeginOffset>361</BeginOffset><EndOffset>410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar, temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş gibi kucağında taşıyordu</Text><BeginOffset>412</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>483</BeginOffset><EndOffset>487</EndOffset></Span></Conn>
    <Arg1><Span><Text>kucağında taşıyordu</Text><BeginOffset>488</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar, temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş</Text><BeginOffset>412</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İhtiyar, temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş gibi kucağında taşıyordu</Text><BeginOffset>412</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz metrelik teknesi Kısmet, çekek yerinde, boyası pul pul dökülerek bekliyordu</Text><BeginOffset>509</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dökülerek</Text><BeginOffset>570</BeginOffset><EndOffset>579</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekliyordu</Text><BeginOffset>580</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz metrelik teknesi Kısmet, çekek yerinde, boyası pul pul dökülerek</Text><BeginOffset>509</BeginOffset><EndOffset>579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İhtiyar, temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş gibi kucağında taşıyordu. Dokuz metrelik teknesi Kısmet, çekek yerinde, boyası pul pul dökülerek bekliyordu</Text><BeginOffset>412</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlu olmamıştı reisin</Text><BeginOffset>592</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Oğlu olmamıştı reisin</Text><BeginOffset>592</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört kızından üçünü gelin etmiş, en küçüğü Asiye'yi ise öğretmen olsun diye Samsun'da okutmuştu</Text><BeginOffset>615</BeginOffset><EndOffset>710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>667</BeginOffset><EndOffset>670</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört kızından üçünü gelin etmiş</Text><BeginOffset>615</BeginOffset><EndOffset>646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en küçüğü Asiye'yi</Text><BeginOffset>648</BeginOffset><EndOffset>666</EndOffset></Span><Span><Text>öğretmen olsun diye Samsun'da okutmuştu</Text><BeginOffset>671</BeginOffset><EndOffset>710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>686</BeginOffset><EndOffset>690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Samsun'da okutmuştu</Text><BeginOffset>691</BeginOffset><EndOffset>710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en küçüğü Asiye'yi ise öğretmen olsun</Text><BeginOffset>648</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>en küçüğü Asiye'yi ise öğretmen olsun diye Samsun'da okutmuştu</Text><BeginOffset>648</BeginOffset><EndOffset>710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız diplomasını aldığından beri atama bekliyor, bu arada babasının tıraşını, iğnesini ve huysuzluğunu çekiyordu</Text><BeginOffset>712</BeginOffset><EndOffset>823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>739</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>atama bekliyor</Text><BeginOffset>744</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız diplomasını aldığından</Text><BeginOffset>712</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>bu arada</Text><BeginOffset>760</BeginOffset><EndOffset>768</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kız diplomasını aldığından beri atama bekliyor</Text><BeginOffset>712</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babasının tıraşını, iğnesini ve huysuzluğunu çekiyordu</Text><BeginOffset>769</BeginOffset><EndOffset>823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kız diplomasını aldığından beri atama bekliyor, bu arada babasının tıraşını, iğnesini ve huysuzluğunu çekiyordu</Text><BeginOffset>712</BeginOffset><EndOffset>823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam sofrayı toplarken, yarın tekneyi suya indireceğini söyledi</Text><BeginOffset>825</BeginOffset><EndOffset>891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>toplarken</Text><BeginOffset>841</BeginOffset><EndOffset>850</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarın tekneyi suya indireceğini söyledi</Text><BeginOffset>852</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam sofrayı toplarken</Text><BeginOffset>825</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hem de">
    <Conn/>
    <Arg1><Span><Text>yarın tekneyi suya indireceğini söyledi</Text><BeginOffset>852</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havadan söz eder gibi, öylece söyledi</Text><BeginOffset>893</BeginOffset><EndOffset>930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>910</BeginOffset><EndOffset>914</EndOffset></Span></Conn>
    <Arg1><Span><Text>öylece söyledi</Text><BeginOffset>916</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havadan söz eder</Text><BeginOffset>893</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O akşam sofrayı toplarken, yarın tekneyi suya indireceğini söyledi. Havadan söz eder gibi, öylece söyledi</Text><BeginOffset>825</BeginOffset><EndOffset>930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olmaz," dedi reis, ağzının sağlam kalan yanıyla</Text><BeginOffset>933</BeginOffset><EndOffset>980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Olmaz," dedi reis, ağzının sağlam kalan yanıyla</Text><BeginOffset>933</BeginOffset><EndOffset>980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elâleme güldürmem kendimi</Text><BeginOffset>983</BeginOffset><EndOffset>1008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Olmaz," dedi reis, ağzının sağlam kalan yanıyla. "Elâleme güldürmem kendimi</Text><BeginOffset>933</BeginOffset><EndOffset>1008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankanın kâğıdı geldi baba</Text><BeginOffset>1012</BeginOffset><EndOffset>1038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bankanın kâğıdı geldi baba</Text><BeginOffset>1012</BeginOffset><EndOffset>1038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasıma kadar ödemezsek tekneyi de alacaklar, fındıklığı da</Text><BeginOffset>1040</BeginOffset><EndOffset>1098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>ödemezsek</Text><BeginOffset>1053</BeginOffset><EndOffset>1062</EndOffset></Span></Conn>
    <Arg1><Span><Text>tekneyi de alacaklar, fındıklığı da</Text><BeginOffset>1063</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasıma kadar ödemezsek</Text><BeginOffset>1040</BeginOffset><EndOffset>1062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>1100</BeginOffset><EndOffset>1107</EndOffset></Span></Conn>
    <Arg1><Span><Text>tekneyi de alacaklar, fındıklığı da</Text><BeginOffset>1063</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha çok gülerler</Text><BeginOffset>1108</BeginOffset><EndOffset>1125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bankanın kâğıdı geldi baba. Kasıma kadar ödemezsek tekneyi de alacaklar, fındıklığı da. O zaman daha çok gülerler</Text><BeginOffset>1012</BeginOffset><EndOffset>1125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen ağ atmayı ne bilirsin</Text><BeginOffset>1129</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sen ağ atmayı ne bilirsin</Text><BeginOffset>1129</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilmem</Text><BeginOffset>1158</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Bilmem</Text><BeginOffset>1158</BeginOffset><EndOffset>1164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen bileceksin, ben atacağım</Text><BeginOffset>1166</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sen bileceksin</Text><BeginOffset>1166</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben atacağım</Text><BeginOffset>1182</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>1196</BeginOffset><EndOffset>1199</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sen bileceksin, ben atacağım</Text><BeginOffset>1166</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde oturunca ne oluyor</Text><BeginOffset>1200</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>oturunca</Text><BeginOffset>1205</BeginOffset><EndOffset>1213</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne oluyor</Text><BeginOffset>1214</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hem evde oturunca</Text><BeginOffset>1196</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1214</BeginOffset><EndOffset>1216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün gün pencereden denize sövüyorsun</Text><BeginOffset>1225</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hem evde oturunca ne oluyor</Text><BeginOffset>1196</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bütün gün pencereden denize sövüyorsun</Text><BeginOffset>1225</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip limana indiler</Text><BeginOffset>1266</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1301</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatsının dağılmasını bekleyip</Text><BeginOffset>1306</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek</Text><BeginOffset>1266</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bekleyip</Text><BeginOffset>1327</BeginOffset><EndOffset>1335</EndOffset></Span></Conn>
    <Arg1><Span><Text>limana indiler</Text><BeginOffset>1336</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip</Text><BeginOffset>1266</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip limana indiler</Text><BeginOffset>1266</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu ve düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1352</BeginOffset><EndOffset>1461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1413</BeginOffset><EndOffset>1415</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu</Text><BeginOffset>1352</BeginOffset><EndOffset>1412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1416</BeginOffset><EndOffset>1461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1425</BeginOffset><EndOffset>1429</EndOffset></Span></Conn>
    <Arg1><Span><Text>belinden çamaşır ipiyle bağladı</Text><BeginOffset>1430</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve düşmesin</Text><BeginOffset>1413</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu ve düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1352</BeginOffset><EndOffset>1461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mendireğin ucundaki feneri dönene kadar ihtiyar tek kelime etmedi</Text><BeginOffset>1463</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1497</BeginOffset><EndOffset>1502</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar tek kelime etmedi</Text><BeginOffset>1503</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mendireğin ucundaki feneri dönene</Text><BeginOffset>1463</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Mendireğin ucundaki feneri dönene kadar ihtiyar tek kelime etmedi</Text><BeginOffset>1463</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açığa çıktıklarında burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>1530</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktıklarında</Text><BeginOffset>1536</BeginOffset><EndOffset>1549</EndOffset></Span></Conn>
    <Arg1><Span><Text>burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>1550</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açığa çıktıklarında</Text><BeginOffset>1530</BeginOffset><EndOffset>1549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>burnunu kaldırdı</Text><BeginOffset>1550</BeginOffset><EndOffset>1566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>1568</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Açığa çıktıklarında burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>1530</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı</Text><BeginOffset>1619</BeginOffset><EndOffset>1707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı</Text><BeginOffset>1619</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinde balığın yerini renkli resimlerle gösteren, bir ev parası cihazlar vardı</Text><BeginOffset>1709</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>buna rağmen</Text><BeginOffset>1796</BeginOffset><EndOffset>1807</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı. Hepsinde balığın yerini renkli resimlerle gösteren, bir ev parası cihazlar vardı</Text><BeginOffset>1619</BeginOffset><EndOffset>1789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis buna rağmen dümeni batıya, kimsenin olmadığı karanlığa kırdırdı</Text><BeginOffset>1791</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Reis buna rağmen dümeni batıya, kimsenin olmadığı karanlığa kırdırdı</Text><BeginOffset>1791</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Söndür lambayı</Text><BeginOffset>1862</BeginOffset><EndOffset>1876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>1878</BeginOffset><EndOffset>1883</EndOffset></Span></Conn>
    <Arg1><Span><Text>Söndür lambayı</Text><BeginOffset>1862</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küpeşteye ayağınla vur</Text><BeginOffset>1884</BeginOffset><EndOffset>1906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Şimdi küpeşteye ayağınla vur</Text><BeginOffset>1878</BeginOffset><EndOffset>1906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız vurdu</Text><BeginOffset>1909</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kız vurdu</Text><BeginOffset>1909</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>1920</BeginOffset><EndOffset>1937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>1920</BeginOffset><EndOffset>1937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım mil gidip bir daha denediler, sonra bir daha</Text><BeginOffset>1939</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1949</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha denediler</Text><BeginOffset>1955</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım mil gidip</Text><BeginOffset>1939</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1975</BeginOffset><EndOffset>1980</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarım mil gidip bir daha denediler</Text><BeginOffset>1939</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha</Text><BeginOffset>1981</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Yarım mil gidip bir daha denediler, sonra bir daha</Text><BeginOffset>1939</BeginOffset><EndOffset>1989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor, mazot kokusu midesini kaldırıyordu</Text><BeginOffset>1991</BeginOffset><EndOffset>2071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor</Text><BeginOffset>1991</BeginOffset><EndOffset>2035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mazot kokusu midesini kaldırıyordu</Text><BeginOffset>2037</BeginOffset><EndOffset>2071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor, mazot kokusu midesini kaldırıyordu</Text><BeginOffset>1991</BeginOffset><EndOffset>2071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği için kendine lanet etmeye başlamıştı ki teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2073</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2127</BeginOffset><EndOffset>2131</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendine lanet etmeye başlamıştı ki</Text><BeginOffset>2132</BeginOffset><EndOffset>2166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği</Text><BeginOffset>2073</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2164</BeginOffset><EndOffset>2166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği için kendine lanet etmeye başlamıştı</Text><BeginOffset>2073</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2167</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2167</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ürken binlerce balık yakamozu tutuşturmuştu</Text><BeginOffset>2208</BeginOffset><EndOffset>2251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2253</BeginOffset><EndOffset>2258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ürken binlerce balık yakamozu tutuşturmuştu</Text><BeginOffset>2208</BeginOffset><EndOffset>2251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denizin dibinde koca bir şehir bütün ışıklarını birden yakmıştı</Text><BeginOffset>2259</BeginOffset><EndOffset>2322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>teknenin altında yeşil bir şimşek çaktı. Ürken binlerce balık yakamozu tutuşturmuştu. Sanki denizin dibinde koca bir şehir bütün ışıklarını birden yakmıştı</Text><BeginOffset>2167</BeginOffset><EndOffset>2322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağı dökmek on dakika sürdü, toplamak ise dört saat</Text><BeginOffset>2324</BeginOffset><EndOffset>2374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2361</BeginOffset><EndOffset>2364</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağı dökmek on dakika sürdü</Text><BeginOffset>2324</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplamak</Text><BeginOffset>2352</BeginOffset><EndOffset>2360</EndOffset></Span><Span><Text>dört saat</Text><BeginOffset>2365</BeginOffset><EndOffset>2374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>toplamak ise dört saat</Text><BeginOffset>2352</BeginOffset><EndOffset>2374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor, sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2376</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor</Text><BeginOffset>2376</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2421</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor, sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2376</BeginOffset><EndOffset>2466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızın tebeşir tutmaya hazırlanmış avuçları daha ilk kulaçlarda patladı</Text><BeginOffset>2468</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kızın tebeşir tutmaya hazırlanmış avuçları daha ilk kulaçlarda patladı</Text><BeginOffset>2468</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu</Text><BeginOffset>2540</BeginOffset><EndOffset>2589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>değdikçe</Text><BeginOffset>2558</BeginOffset><EndOffset>2566</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözünden yaş geliyordu</Text><BeginOffset>2567</BeginOffset><EndOffset>2589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu su yaralara değdikçe</Text><BeginOffset>2540</BeginOffset><EndOffset>2566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2591</BeginOffset><EndOffset>2594</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu</Text><BeginOffset>2540</BeginOffset><EndOffset>2589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durursa bir daha başlayamayacağını biliyordu</Text><BeginOffset>2595</BeginOffset><EndOffset>2639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durursa</Text><BeginOffset>2595</BeginOffset><EndOffset>2602</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha başlayamayacağını biliyordu</Text><BeginOffset>2603</BeginOffset><EndOffset>2639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama durursa</Text><BeginOffset>2591</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu, ama durursa bir daha başlayamayacağını biliyordu</Text><BeginOffset>2540</BeginOffset><EndOffset>2639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son balığı ağın gözünden çıkardığında tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>2641</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkardığında</Text><BeginOffset>2666</BeginOffset><EndOffset>2678</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>2679</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son balığı ağın gözünden çıkardığında</Text><BeginOffset>2641</BeginOffset><EndOffset>2678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2695</BeginOffset><EndOffset>2697</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanyeri ağarmış</Text><BeginOffset>2679</BeginOffset><EndOffset>2694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>2698</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Son balığı ağın gözünden çıkardığında tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>2641</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıhtımda, geceyi boş geçirmiş kırk kadar adam sigara içiyordu</Text><BeginOffset>2749</BeginOffset><EndOffset>2810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rıhtımda, geceyi boş geçirmiş kırk kadar adam sigara içiyordu</Text><BeginOffset>2749</BeginOffset><EndOffset>2810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısmet'in yanaşmasını kimse yerinden kıpırdamadan seyretti</Text><BeginOffset>2812</BeginOffset><EndOffset>2870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kıpırdamadan</Text><BeginOffset>2849</BeginOffset><EndOffset>2861</EndOffset></Span></Conn>
    <Arg1><Span><Text>seyretti</Text><BeginOffset>2862</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısmet'in yanaşmasını kimse yerinden kıpırdamadan</Text><BeginOffset>2812</BeginOffset><EndOffset>2861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kısmet'in yanaşmasını kimse yerinden kıpırdamadan seyretti</Text><BeginOffset>2812</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asiye halatı fırlattı, ancak kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>2872</BeginOffset><EndOffset>2944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>2895</BeginOffset><EndOffset>2900</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asiye halatı fırlattı</Text><BeginOffset>2872</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>2901</BeginOffset><EndOffset>2944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kalmadığından</Text><BeginOffset>2916</BeginOffset><EndOffset>2929</EndOffset></Span></Conn>
    <Arg1><Span><Text>ucu suya düştü</Text><BeginOffset>2930</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak kolunda derman kalmadığından</Text><BeginOffset>2895</BeginOffset><EndOffset>2929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Asiye halatı fırlattı, ancak kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>2872</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir an öyle kaldılar</Text><BeginOffset>2946</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Derken</Text><BeginOffset>2968</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir an öyle kaldılar</Text><BeginOffset>2946</BeginOffset><EndOffset>2966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı ve babaya doladı</Text><BeginOffset>2975</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>inerek</Text><BeginOffset>3028</BeginOffset><EndOffset>3034</EndOffset></Span></Conn>
    <Arg1><Span><Text>halatı sudan aldı</Text><BeginOffset>3035</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derken en yaşlıları, çizmeleriyle merdivenin son basamağına inerek</Text><BeginOffset>2968</BeginOffset><EndOffset>3034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3053</BeginOffset><EndOffset>3055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Derken en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı</Text><BeginOffset>2968</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babaya doladı</Text><BeginOffset>3056</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Derken en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı ve babaya doladı</Text><BeginOffset>2968</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabzımal, defteri elinde, sandalyedeki ihtiyara yaklaşıp çiftine ne istediğini sordu</Text><BeginOffset>3071</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yaklaşıp</Text><BeginOffset>3119</BeginOffset><EndOffset>3127</EndOffset></Span></Conn>
    <Arg1><Span><Text>çiftine ne istediğini sordu</Text><BeginOffset>3128</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabzımal, defteri elinde, sandalyedeki ihtiyara yaklaşıp</Text><BeginOffset>3071</BeginOffset><EndOffset>3127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kabzımal, defteri elinde, sandalyedeki ihtiyara yaklaşıp çiftine ne istediğini sordu</Text><BeginOffset>3071</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlyas Reis gözlerini yummuş, yüzünü sabah güneşine vermişti</Text><BeginOffset>3157</BeginOffset><EndOffset>3216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlyas Reis gözlerini yummuş, yüzünü sabah güneşine vermişti</Text><BeginOffset>3157</BeginOffset><EndOffset>3216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana ne soruyorsun?" dedi</Text><BeginOffset>3219</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bana ne soruyorsun?" dedi</Text><BeginOffset>3219</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yolcuyum</Text><BeginOffset>3247</BeginOffset><EndOffset>3259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben yolcuyum</Text><BeginOffset>3247</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis orada</Text><BeginOffset>3261</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
</Document>
