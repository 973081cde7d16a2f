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
    <Arg2><Span><Text>temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş</Text><BeginOffset>421</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İhtiyar, temmuzda inen felçten beri sağ kolunu, başkasının emanetiymiş gibi kucağında taşıyordu</Text><BeginOffset>412</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz metrelik teknesi Kısmet, çekek yerinde, boyası pul pul dökülerek bekliyordu</Text><BeginOffset>509</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dökülerek</Text><BeginOffset>570</BeginOffset><EndOffset>579</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekliyordu</Text><BeginOffset>580</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çekek yerinde, boyası pul pul dökülerek</Text><BeginOffset>540</BeginOffset><EndOffset>579</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>diplomasını aldığından</Text><BeginOffset>716</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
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
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bütün gün pencereden denize sövüyorsun</Text><BeginOffset>1225</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar o gece yüzünü duvardan çevirmedi</Text><BeginOffset>1266</BeginOffset><EndOffset>1306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İhtiyar o gece yüzünü duvardan çevirmedi</Text><BeginOffset>1266</BeginOffset><EndOffset>1306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah kızının yastığının üstünde, ağ deposunun paslı anahtarı duruyordu</Text><BeginOffset>1308</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sabah kızının yastığının üstünde, ağ deposunun paslı anahtarı duruyordu</Text><BeginOffset>1308</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hazırlık iki gün sürdü</Text><BeginOffset>1381</BeginOffset><EndOffset>1403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hazırlık iki gün sürdü</Text><BeginOffset>1381</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asiye farelerin kestiği gözleri annesinden kalma tahta mekikle onardı, motorun yağını komşunun ortaokula giden oğluna değiştirtti</Text><BeginOffset>1405</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Asiye farelerin kestiği gözleri annesinden kalma tahta mekikle onardı</Text><BeginOffset>1405</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motorun yağını komşunun ortaokula giden oğluna değiştirtti</Text><BeginOffset>1476</BeginOffset><EndOffset>1534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Asiye farelerin kestiği gözleri annesinden kalma tahta mekikle onardı, motorun yağını komşunun ortaokula giden oğluna değiştirtti</Text><BeginOffset>1405</BeginOffset><EndOffset>1534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mazotun parası, mezuniyetinde ablalarının ortaklaşa taktığı ince bilezikten çıktı</Text><BeginOffset>1536</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hazırlık iki gün sürdü. Asiye farelerin kestiği gözleri annesinden kalma tahta mekikle onardı, motorun yağını komşunun ortaokula giden oğluna değiştirtti. Mazotun parası, mezuniyetinde ablalarının ortaklaşa taktığı ince bilezikten çıktı</Text><BeginOffset>1381</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyde bu olanları bilmeyen yoktu</Text><BeginOffset>1619</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Köyde bu olanları bilmeyen yoktu</Text><BeginOffset>1619</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvenin önünden geçen kızın ardından, tavla zarları bir an için susuyordu</Text><BeginOffset>1653</BeginOffset><EndOffset>1727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kahvenin önünden geçen kızın ardından, tavla zarları bir an için susuyordu</Text><BeginOffset>1653</BeginOffset><EndOffset>1727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karadeniz'in bu kıyısında kadın kısmı fındığa, çaya, oduna, her yere giderdi. Bir tek denize gitmezdi</Text><BeginOffset>1729</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="ALTLEX">
    <Conn><Span><Text>Bir tek</Text><BeginOffset>1807</BeginOffset><EndOffset>1814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karadeniz'in bu kıyısında kadın kısmı fındığa, çaya, oduna, her yere giderdi</Text><BeginOffset>1729</BeginOffset><EndOffset>1805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denize gitmezdi</Text><BeginOffset>1815</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir tek denize gitmezdi</Text><BeginOffset>1807</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip limana indiler</Text><BeginOffset>1832</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1867</BeginOffset><EndOffset>1871</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatsının dağılmasını bekleyip</Text><BeginOffset>1872</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek</Text><BeginOffset>1832</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bekleyip</Text><BeginOffset>1893</BeginOffset><EndOffset>1901</EndOffset></Span></Conn>
    <Arg1><Span><Text>limana indiler</Text><BeginOffset>1902</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip</Text><BeginOffset>1832</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki gece sonra, kimseye görünmemek için yatsının dağılmasını bekleyip limana indiler</Text><BeginOffset>1832</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu ve düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1918</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1979</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu</Text><BeginOffset>1918</BeginOffset><EndOffset>1978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1982</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1991</BeginOffset><EndOffset>1995</EndOffset></Span></Conn>
    <Arg1><Span><Text>belinden çamaşır ipiyle bağladı</Text><BeginOffset>1996</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve düşmesin</Text><BeginOffset>1979</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Asiye babasını kıç üstündeki bir mutfak sandalyesine oturttu ve düşmesin diye belinden çamaşır ipiyle bağladı</Text><BeginOffset>1918</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mendireğin ucundaki feneri dönene kadar ihtiyar tek kelime etmedi</Text><BeginOffset>2029</BeginOffset><EndOffset>2094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2063</BeginOffset><EndOffset>2068</EndOffset></Span></Conn>
    <Arg1><Span><Text>ihtiyar tek kelime etmedi</Text><BeginOffset>2069</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mendireğin ucundaki feneri dönene</Text><BeginOffset>2029</BeginOffset><EndOffset>2062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Mendireğin ucundaki feneri dönene kadar ihtiyar tek kelime etmedi</Text><BeginOffset>2029</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açığa çıktıklarında burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>2096</BeginOffset><EndOffset>2183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktıklarında</Text><BeginOffset>2102</BeginOffset><EndOffset>2115</EndOffset></Span></Conn>
    <Arg1><Span><Text>burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>2116</BeginOffset><EndOffset>2183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açığa çıktıklarında</Text><BeginOffset>2096</BeginOffset><EndOffset>2115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>burnunu kaldırdı</Text><BeginOffset>2116</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>2134</BeginOffset><EndOffset>2183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Açığa çıktıklarında burnunu kaldırdı, yaşlı bir av köpeği gibi uzun uzun havayı kokladı</Text><BeginOffset>2096</BeginOffset><EndOffset>2183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı</Text><BeginOffset>2185</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı</Text><BeginOffset>2185</BeginOffset><EndOffset>2273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinde balığın yerini renkli resimlerle gösteren, bir ev parası cihazlar vardı</Text><BeginOffset>2275</BeginOffset><EndOffset>2355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>buna rağmen</Text><BeginOffset>2362</BeginOffset><EndOffset>2373</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öteki teknelerin ışıkları doğuda, burnun önünde, bir düğün evi kalabalığıyla toplanmıştı. Hepsinde balığın yerini renkli resimlerle gösteren, bir ev parası cihazlar vardı</Text><BeginOffset>2185</BeginOffset><EndOffset>2355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis buna rağmen dümeni batıya, kimsenin olmadığı karanlığa kırdırdı</Text><BeginOffset>2357</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Reis buna rağmen dümeni batıya, kimsenin olmadığı karanlığa kırdırdı</Text><BeginOffset>2357</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Söndür lambayı</Text><BeginOffset>2428</BeginOffset><EndOffset>2442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2444</BeginOffset><EndOffset>2449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Söndür lambayı</Text><BeginOffset>2428</BeginOffset><EndOffset>2442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küpeşteye ayağınla vur</Text><BeginOffset>2450</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Şimdi küpeşteye ayağınla vur</Text><BeginOffset>2444</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız vurdu</Text><BeginOffset>2475</BeginOffset><EndOffset>2484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kız vurdu</Text><BeginOffset>2475</BeginOffset><EndOffset>2484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>2486</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hiçbir şey olmadı</Text><BeginOffset>2486</BeginOffset><EndOffset>2503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım mil gidip bir daha denediler, sonra bir daha</Text><BeginOffset>2505</BeginOffset><EndOffset>2555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2515</BeginOffset><EndOffset>2520</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha denediler</Text><BeginOffset>2521</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım mil gidip</Text><BeginOffset>2505</BeginOffset><EndOffset>2520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2541</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarım mil gidip bir daha denediler</Text><BeginOffset>2505</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha</Text><BeginOffset>2547</BeginOffset><EndOffset>2555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Yarım mil gidip bir daha denediler, sonra bir daha</Text><BeginOffset>2505</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor, mazot kokusu midesini kaldırıyordu</Text><BeginOffset>2557</BeginOffset><EndOffset>2637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor</Text><BeginOffset>2557</BeginOffset><EndOffset>2601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mazot kokusu midesini kaldırıyordu</Text><BeginOffset>2603</BeginOffset><EndOffset>2637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Soğuk, kazağının ilmeklerinden içeri işliyor, mazot kokusu midesini kaldırıyordu</Text><BeginOffset>2557</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği için kendine lanet etmeye başlamıştı ki teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2639</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2693</BeginOffset><EndOffset>2697</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendine lanet etmeye başlamıştı ki</Text><BeginOffset>2698</BeginOffset><EndOffset>2732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği</Text><BeginOffset>2639</BeginOffset><EndOffset>2692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2730</BeginOffset><EndOffset>2732</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasta bir adamı gece vakti denizin ortasına getirdiği için kendine lanet etmeye başlamıştı</Text><BeginOffset>2639</BeginOffset><EndOffset>2729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2733</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>teknenin altında yeşil bir şimşek çaktı</Text><BeginOffset>2733</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ürken binlerce balık yakamozu tutuşturmuştu</Text><BeginOffset>2774</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>2819</BeginOffset><EndOffset>2824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ürken binlerce balık yakamozu tutuşturmuştu</Text><BeginOffset>2774</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denizin dibinde koca bir şehir bütün ışıklarını birden yakmıştı</Text><BeginOffset>2825</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>teknenin altında yeşil bir şimşek çaktı. Ürken binlerce balık yakamozu tutuşturmuştu. Sanki denizin dibinde koca bir şehir bütün ışıklarını birden yakmıştı</Text><BeginOffset>2733</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağı dökmek on dakika sürdü, toplamak ise dört saat</Text><BeginOffset>2890</BeginOffset><EndOffset>2940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2927</BeginOffset><EndOffset>2930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağı dökmek on dakika sürdü</Text><BeginOffset>2890</BeginOffset><EndOffset>2916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplamak</Text><BeginOffset>2918</BeginOffset><EndOffset>2926</EndOffset></Span><Span><Text>dört saat</Text><BeginOffset>2931</BeginOffset><EndOffset>2940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>toplamak ise dört saat</Text><BeginOffset>2918</BeginOffset><EndOffset>2940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor, sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2942</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor</Text><BeginOffset>2942</BeginOffset><EndOffset>2985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2987</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Reis bağlı olduğu yerden bağırıyor, sövüyor, sağlam eliyle havada görünmez ipler çekiyordu</Text><BeginOffset>2942</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızın tebeşir tutmaya hazırlanmış avuçları daha ilk kulaçlarda patladı</Text><BeginOffset>3034</BeginOffset><EndOffset>3104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kızın tebeşir tutmaya hazırlanmış avuçları daha ilk kulaçlarda patladı</Text><BeginOffset>3034</BeginOffset><EndOffset>3104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu</Text><BeginOffset>3106</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>değdikçe</Text><BeginOffset>3124</BeginOffset><EndOffset>3132</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözünden yaş geliyordu</Text><BeginOffset>3133</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzlu su yaralara değdikçe</Text><BeginOffset>3106</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3157</BeginOffset><EndOffset>3160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu</Text><BeginOffset>3106</BeginOffset><EndOffset>3155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durursa bir daha başlayamayacağını biliyordu</Text><BeginOffset>3161</BeginOffset><EndOffset>3205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durursa</Text><BeginOffset>3161</BeginOffset><EndOffset>3168</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha başlayamayacağını biliyordu</Text><BeginOffset>3169</BeginOffset><EndOffset>3205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama durursa</Text><BeginOffset>3157</BeginOffset><EndOffset>3168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Tuzlu su yaralara değdikçe gözünden yaş geliyordu, ama durursa bir daha başlayamayacağını biliyordu</Text><BeginOffset>3106</BeginOffset><EndOffset>3205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son balığı ağın gözünden çıkardığında tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>3207</BeginOffset><EndOffset>3313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkardığında</Text><BeginOffset>3232</BeginOffset><EndOffset>3244</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>3245</BeginOffset><EndOffset>3313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son balığı ağın gözünden çıkardığında</Text><BeginOffset>3207</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3261</BeginOffset><EndOffset>3263</EndOffset></Span></Conn>
    <Arg1><Span><Text>tanyeri ağarmış</Text><BeginOffset>3245</BeginOffset><EndOffset>3260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>3264</BeginOffset><EndOffset>3313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Son balığı ağın gözünden çıkardığında tanyeri ağarmış ve tekne neredeyse küpeştesine kadar suya gömülmüştü</Text><BeginOffset>3207</BeginOffset><EndOffset>3313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıhtımda, geceyi boş geçirmiş kırk kadar adam sigara içiyordu</Text><BeginOffset>3315</BeginOffset><EndOffset>3376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rıhtımda, geceyi boş geçirmiş kırk kadar adam sigara içiyordu</Text><BeginOffset>3315</BeginOffset><EndOffset>3376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısmet'in yanaşmasını kimse yerinden kıpırdamadan seyretti</Text><BeginOffset>3378</BeginOffset><EndOffset>3436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kıpırdamadan</Text><BeginOffset>3415</BeginOffset><EndOffset>3427</EndOffset></Span></Conn>
    <Arg1><Span><Text>seyretti</Text><BeginOffset>3428</BeginOffset><EndOffset>3436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerinden kıpırdamadan</Text><BeginOffset>3406</BeginOffset><EndOffset>3427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kısmet'in yanaşmasını kimse yerinden kıpırdamadan seyretti</Text><BeginOffset>3378</BeginOffset><EndOffset>3436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asiye halatı fırlattı, ancak kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>3438</BeginOffset><EndOffset>3510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>3461</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asiye halatı fırlattı</Text><BeginOffset>3438</BeginOffset><EndOffset>3459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>3467</BeginOffset><EndOffset>3510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kalmadığından</Text><BeginOffset>3482</BeginOffset><EndOffset>3495</EndOffset></Span></Conn>
    <Arg1><Span><Text>ucu suya düştü</Text><BeginOffset>3496</BeginOffset><EndOffset>3510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak kolunda derman kalmadığından</Text><BeginOffset>3461</BeginOffset><EndOffset>3495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Asiye halatı fırlattı, ancak kolunda derman kalmadığından ucu suya düştü</Text><BeginOffset>3438</BeginOffset><EndOffset>3510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir an öyle kaldılar</Text><BeginOffset>3512</BeginOffset><EndOffset>3532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Derken</Text><BeginOffset>3534</BeginOffset><EndOffset>3540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir an öyle kaldılar</Text><BeginOffset>3512</BeginOffset><EndOffset>3532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı ve babaya doladı</Text><BeginOffset>3541</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>inerek</Text><BeginOffset>3594</BeginOffset><EndOffset>3600</EndOffset></Span></Conn>
    <Arg1><Span><Text>halatı sudan aldı</Text><BeginOffset>3601</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizmeleriyle merdivenin son basamağına inerek</Text><BeginOffset>3555</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3619</BeginOffset><EndOffset>3621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Derken en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı</Text><BeginOffset>3534</BeginOffset><EndOffset>3618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babaya doladı</Text><BeginOffset>3622</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Derken en yaşlıları, çizmeleriyle merdivenin son basamağına inerek halatı sudan aldı ve babaya doladı</Text><BeginOffset>3534</BeginOffset><EndOffset>3635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabzımal, defteri elinde, sandalyedeki ihtiyara yaklaşıp çiftine ne istediğini sordu</Text><BeginOffset>3637</BeginOffset><EndOffset>3721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yaklaşıp</Text><BeginOffset>3685</BeginOffset><EndOffset>3693</EndOffset></Span></Conn>
    <Arg1><Span><Text>çiftine ne istediğini sordu</Text><BeginOffset>3694</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>defteri elinde, sandalyedeki ihtiyara yaklaşıp</Text><BeginOffset>3647</BeginOffset><EndOffset>3693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kabzımal, defteri elinde, sandalyedeki ihtiyara yaklaşıp çiftine ne istediğini sordu</Text><BeginOffset>3637</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlyas Reis gözlerini yummuş, yüzünü sabah güneşine vermişti</Text><BeginOffset>3723</BeginOffset><EndOffset>3782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlyas Reis gözlerini yummuş, yüzünü sabah güneşine vermişti</Text><BeginOffset>3723</BeginOffset><EndOffset>3782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana ne soruyorsun?" dedi</Text><BeginOffset>3785</BeginOffset><EndOffset>3810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bana ne soruyorsun?" dedi</Text><BeginOffset>3785</BeginOffset><EndOffset>3810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yolcuyum</Text><BeginOffset>3813</BeginOffset><EndOffset>3825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben yolcuyum</Text><BeginOffset>3813</BeginOffset><EndOffset>3825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis orada</Text><BeginOffset>3827</BeginOffset><EndOffset>3837</EndOffset></Span></Arg2>
  </Relation>
</Document>
