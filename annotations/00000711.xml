<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben, yılda ortalama dokuz milimetre yağmur alan bir kıyı kasabasında, dünyanın en kuru yerlerinden birinde büyüdüm</Text><BeginOffset>12</BeginOffset><EndOffset>126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk şemsiyemi on dokuz yaşında, üniversite için başkente gittiğimde gördüm ve onun nasıl kapatıldığını bir yabancıya sormak zorunda kaldım</Text><BeginOffset>128</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğimde</Text><BeginOffset>185</BeginOffset><EndOffset>195</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüm</Text><BeginOffset>196</BeginOffset><EndOffset>202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk şemsiyemi on dokuz yaşında, üniversite için başkente gittiğimde</Text><BeginOffset>128</BeginOffset><EndOffset>195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>203</BeginOffset><EndOffset>205</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk şemsiyemi on dokuz yaşında, üniversite için başkente gittiğimde gördüm</Text><BeginOffset>128</BeginOffset><EndOffset>202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun nasıl kapatıldığını bir yabancıya sormak zorunda kaldım</Text><BeginOffset>206</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk şemsiyemi on dokuz yaşında, üniversite için başkente gittiğimde gördüm ve onun nasıl kapatıldığını bir yabancıya sormak zorunda kaldım</Text><BeginOffset>128</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim suyumuz haftada iki kez, daha önce ne taşıdığını kimsenin bilmek istemediği paslı bir tankerle gelirdi</Text><BeginOffset>268</BeginOffset><EndOffset>376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bizim suyumuz haftada iki kez, daha önce ne taşıdığını kimsenin bilmek istemediği paslı bir tankerle gelirdi</Text><BeginOffset>268</BeginOffset><EndOffset>376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem aynı kovayla önce bizi, sonra çamaşırları, en son da yerleri yıkardı</Text><BeginOffset>378</BeginOffset><EndOffset>452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>454</BeginOffset><EndOffset>456</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem aynı kovayla önce bizi, sonra çamaşırları, en son da yerleri yıkardı</Text><BeginOffset>378</BeginOffset><EndOffset>452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geriye kalan gri şeyi tek limon ağacımıza verirdi</Text><BeginOffset>457</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>508</BeginOffset><EndOffset>511</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, yılda ortalama dokuz milimetre yağmur alan bir kıyı kasabasında, dünyanın en kuru yerlerinden birinde büyüdüm. İlk şemsiyemi on dokuz yaşında, üniversite için başkente gittiğimde gördüm ve onun nasıl kapatıldığını bir yabancıya sormak zorunda kaldım. Bizim suyumuz haftada iki kez, daha önce ne taşıdığını kimsenin bilmek istemediği paslı bir tankerle gelirdi. Annem aynı kovayla önce bizi, sonra çamaşırları, en son da yerleri yıkardı. Ve geriye kalan gri şeyi tek limon ağacımıza verirdi</Text><BeginOffset>12</BeginOffset><EndOffset>506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin tuhaf tarafı, biz suyun içinde yaşıyorduk</Text><BeginOffset>512</BeginOffset><EndOffset>558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama işin tuhaf tarafı, biz suyun içinde yaşıyorduk</Text><BeginOffset>508</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraf evimizin arkasındaki tepeden, sabah saat yedide çekildi. Gördüğünüz o beyaz duvar, yılın iki yüz günü okyanustan gelen ve öğlene doğru tek bir damla bırakmadan kaybolan sis</Text><BeginOffset>560</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraf evimizin arkasındaki tepeden, sabah saat yedide çekildi</Text><BeginOffset>560</BeginOffset><EndOffset>627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz o beyaz duvar, yılın iki yüz günü okyanustan gelen ve öğlene doğru tek bir damla bırakmadan kaybolan sis</Text><BeginOffset>629</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>691</BeginOffset><EndOffset>693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gördüğünüz o beyaz duvar, yılın iki yüz günü okyanustan gelen</Text><BeginOffset>629</BeginOffset><EndOffset>690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğlene doğru tek bir damla bırakmadan kaybolan sis</Text><BeginOffset>694</BeginOffset><EndOffset>744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bırakmadan</Text><BeginOffset>721</BeginOffset><EndOffset>731</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybolan sis</Text><BeginOffset>732</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve öğlene doğru tek bir damla bırakmadan</Text><BeginOffset>691</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz o beyaz duvar, yılın iki yüz günü okyanustan gelen ve öğlene doğru tek bir damla bırakmadan kaybolan sis</Text><BeginOffset>629</BeginOffset><EndOffset>744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sis damlacığı bir yağmur damlasından yaklaşık yüz kat daha küçüktür</Text><BeginOffset>746</BeginOffset><EndOffset>817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir sis damlacığı bir yağmur damlasından yaklaşık yüz kat daha küçüktür</Text><BeginOffset>746</BeginOffset><EndOffset>817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük olduğu için de asla yere düşmez</Text><BeginOffset>819</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için de</Text><BeginOffset>832</BeginOffset><EndOffset>839</EndOffset></Span></Conn>
    <Arg1><Span><Text>asla yere düşmez</Text><BeginOffset>840</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük olduğu</Text><BeginOffset>819</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>858</BeginOffset><EndOffset>860</EndOffset></Span><Span><Text>demekti</Text><BeginOffset>942</BeginOffset><EndOffset>949</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük olduğu için de asla yere düşmez</Text><BeginOffset>819</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her sabah başımızın üzerinden olimpik havuzlar dolusu tatlı suyun geçip gitmesi demekti</Text><BeginOffset>858</BeginOffset><EndOffset>949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, her sabah başımızın üzerinden olimpik havuzlar dolusu tatlı suyun geçip gitmesi demekti</Text><BeginOffset>858</BeginOffset><EndOffset>949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sisi bir ağla yakalama fikri bana ait değil</Text><BeginOffset>951</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Sisi bir ağla yakalama fikri bana ait değil</Text><BeginOffset>951</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bunu onlarca yıldır deniyor, kaktüsler ise milyonlarca yıldır</Text><BeginOffset>996</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1044</BeginOffset><EndOffset>1047</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar bunu onlarca yıldır deniyor</Text><BeginOffset>996</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaktüsler</Text><BeginOffset>1034</BeginOffset><EndOffset>1043</EndOffset></Span><Span><Text>milyonlarca yıldır</Text><BeginOffset>1048</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar bunu onlarca yıldır deniyor, kaktüsler ise milyonlarca yıldır</Text><BeginOffset>996</BeginOffset><EndOffset>1066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Prensip son derece basit</Text><BeginOffset>1068</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Prensip son derece basit</Text><BeginOffset>1068</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki direğin arasına plastik bir file gerersiniz, damlacıklar ipliklere çarpıp birleşir ve aşağıdaki bir oluğa akar</Text><BeginOffset>1094</BeginOffset><EndOffset>1208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>iki direğin arasına plastik bir file gerersiniz</Text><BeginOffset>1094</BeginOffset><EndOffset>1141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>damlacıklar ipliklere çarpıp birleşir ve aşağıdaki bir oluğa akar</Text><BeginOffset>1143</BeginOffset><EndOffset>1208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çarpıp</Text><BeginOffset>1165</BeginOffset><EndOffset>1171</EndOffset></Span></Conn>
    <Arg1><Span><Text>birleşir</Text><BeginOffset>1172</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipliklere çarpıp</Text><BeginOffset>1155</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1181</BeginOffset><EndOffset>1183</EndOffset></Span></Conn>
    <Arg1><Span><Text>damlacıklar ipliklere çarpıp birleşir</Text><BeginOffset>1143</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağıdaki bir oluğa akar</Text><BeginOffset>1184</BeginOffset><EndOffset>1208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>iki direğin arasına plastik bir file gerersiniz, damlacıklar ipliklere çarpıp birleşir ve aşağıdaki bir oluğa akar</Text><BeginOffset>1094</BeginOffset><EndOffset>1208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben on yaşındayken yabancı bir yardım kuruluşu bizim tepemize bunlardan kırk tane dikti</Text><BeginOffset>1210</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>1217</BeginOffset><EndOffset>1228</EndOffset></Span></Conn>
    <Arg1><Span><Text>yabancı bir yardım kuruluşu bizim tepemize bunlardan kırk tane dikti</Text><BeginOffset>1229</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben on yaşındayken</Text><BeginOffset>1210</BeginOffset><EndOffset>1228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yabancı bir yardım kuruluşu bizim tepemize bunlardan kırk tane dikti</Text><BeginOffset>1229</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bando, bir bakan ve çok sayıda fotoğrafçı vardı</Text><BeginOffset>1299</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1352</BeginOffset><EndOffset>1354</EndOffset></Span></Conn>
    <Arg1><Span><Text>yabancı bir yardım kuruluşu bizim tepemize bunlardan kırk tane dikti. Bir bando, bir bakan ve çok sayıda fotoğrafçı vardı</Text><BeginOffset>1229</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yıl sonra o tepede sadece direkler kalmıştı</Text><BeginOffset>1355</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve üç yıl sonra o tepede sadece direkler kalmıştı</Text><BeginOffset>1352</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne yanlış gitmişti</Text><BeginOffset>1403</BeginOffset><EndOffset>1421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Ne</Text><BeginOffset>1403</BeginOffset><EndOffset>1405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mühendislik tezimi bu soru üzerine yazdım ve iki cevap buldum</Text><BeginOffset>1423</BeginOffset><EndOffset>1484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne yanlış gitmişti</Text><BeginOffset>1403</BeginOffset><EndOffset>1421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1465</BeginOffset><EndOffset>1467</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mühendislik tezimi bu soru üzerine yazdım</Text><BeginOffset>1423</BeginOffset><EndOffset>1464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki cevap buldum</Text><BeginOffset>1468</BeginOffset><EndOffset>1484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve iki cevap buldum</Text><BeginOffset>1465</BeginOffset><EndOffset>1484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi fizikle ilgiliydi</Text><BeginOffset>1486</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birincisi fizikle ilgiliydi</Text><BeginOffset>1486</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer filenin delikleri çok büyükse, sis içinden geçer gider. Ancak onları küçültürseniz, su delikleri tıkar ve ağınız dev bir yelkene dönüşür</Text><BeginOffset>1515</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>büyükse</Text><BeginOffset>1542</BeginOffset><EndOffset>1549</EndOffset></Span></Conn>
    <Arg1><Span><Text>sis içinden geçer gider</Text><BeginOffset>1551</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer filenin delikleri çok büyükse</Text><BeginOffset>1515</BeginOffset><EndOffset>1549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1576</BeginOffset><EndOffset>1581</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer filenin delikleri çok büyükse, sis içinden geçer gider</Text><BeginOffset>1515</BeginOffset><EndOffset>1574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları küçültürseniz, su delikleri tıkar ve ağınız dev bir yelkene dönüşür</Text><BeginOffset>1582</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>küçültürseniz</Text><BeginOffset>1589</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>su delikleri tıkar ve ağınız dev bir yelkene dönüşür</Text><BeginOffset>1604</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak onları küçültürseniz</Text><BeginOffset>1576</BeginOffset><EndOffset>1602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1623</BeginOffset><EndOffset>1625</EndOffset></Span></Conn>
    <Arg1><Span><Text>su delikleri tıkar</Text><BeginOffset>1604</BeginOffset><EndOffset>1622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağınız dev bir yelkene dönüşür</Text><BeginOffset>1626</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>neden olur</Text><BeginOffset>1711</BeginOffset><EndOffset>1721</EndOffset></Span></Conn>
    <Arg1><Span><Text>su delikleri tıkar ve ağınız dev bir yelkene dönüşür</Text><BeginOffset>1604</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da ilk ciddi fırtınada bütün yapının yırtılmasına neden olur</Text><BeginOffset>1658</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Birincisi fizikle ilgiliydi. Eğer filenin delikleri çok büyükse, sis içinden geçer gider. Ancak onları küçültürseniz, su delikleri tıkar ve ağınız dev bir yelkene dönüşür. Bu da ilk ciddi fırtınada bütün yapının yırtılmasına neden olur</Text><BeginOffset>1486</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci cevap daha utanç vericiydi</Text><BeginOffset>1723</BeginOffset><EndOffset>1756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci cevap daha utanç vericiydi</Text><BeginOffset>1723</BeginOffset><EndOffset>1756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek file dokuz bin kilometre uzaktaki tek bir fabrikada üretiliyordu ve tamir kılavuzu kasabada hiç kimsenin konuşmadığı bir dilde yazılmıştı</Text><BeginOffset>1758</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1829</BeginOffset><EndOffset>1831</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedek file dokuz bin kilometre uzaktaki tek bir fabrikada üretiliyordu</Text><BeginOffset>1758</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamir kılavuzu kasabada hiç kimsenin konuşmadığı bir dilde yazılmıştı</Text><BeginOffset>1832</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yedek file dokuz bin kilometre uzaktaki tek bir fabrikada üretiliyordu ve tamir kılavuzu kasabada hiç kimsenin konuşmadığı bir dilde yazılmıştı</Text><BeginOffset>1758</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yılımı bir rüzgâr tünelinde, aklınıza gelebilecek her türlü kumaşı, teli ve süngeri ıslatarak geçirdim</Text><BeginOffset>1903</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ıslatarak</Text><BeginOffset>1991</BeginOffset><EndOffset>2000</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>2001</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yılımı bir rüzgâr tünelinde, aklınıza gelebilecek her türlü kumaşı, teli ve süngeri ıslatarak</Text><BeginOffset>1903</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İki yılımı bir rüzgâr tünelinde, aklınıza gelebilecek her türlü kumaşı, teli ve süngeri ıslatarak geçirdim</Text><BeginOffset>1903</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbiri yeterince iyi değildi</Text><BeginOffset>2011</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2042</BeginOffset><EndOffset>2047</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yılımı bir rüzgâr tünelinde, aklınıza gelebilecek her türlü kumaşı, teli ve süngeri ıslatarak geçirdim. Hiçbiri yeterince iyi değildi</Text><BeginOffset>1903</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tatilde eve döndüm ve bir sabah amcamın kayığının yanından geçerken bunu gördüm</Text><BeginOffset>2048</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2071</BeginOffset><EndOffset>2073</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir tatilde eve döndüm</Text><BeginOffset>2042</BeginOffset><EndOffset>2070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah amcamın kayığının yanından geçerken bunu gördüm</Text><BeginOffset>2074</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>2111</BeginOffset><EndOffset>2119</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu gördüm</Text><BeginOffset>2120</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir sabah amcamın kayığının yanından geçerken</Text><BeginOffset>2071</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bunu gördüm</Text><BeginOffset>2120</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir direğe asılmış eski bir olta takımı</Text><BeginOffset>2133</BeginOffset><EndOffset>2176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, bir direğe asılmış eski bir olta takımı</Text><BeginOffset>2133</BeginOffset><EndOffset>2176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatay iplikleri yok, sadece yan yana sarkan yüzlerce dikey misina var</Text><BeginOffset>2178</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yatay iplikleri yok</Text><BeginOffset>2178</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece yan yana sarkan yüzlerce dikey misina var</Text><BeginOffset>2199</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2249</BeginOffset><EndOffset>2251</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, bir direğe asılmış eski bir olta takımı. Yatay iplikleri yok, sadece yan yana sarkan yüzlerce dikey misina var</Text><BeginOffset>2133</BeginOffset><EndOffset>2247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altındaki kum sırılsıklamdı</Text><BeginOffset>2252</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve altındaki kum sırılsıklamdı</Text><BeginOffset>2249</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Damlaların takılacağı bir düğüm olmayınca, su bir arpın tellerinden kayar gibi doğrudan aşağı iniyordu</Text><BeginOffset>2281</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olmayınca</Text><BeginOffset>2313</BeginOffset><EndOffset>2322</EndOffset></Span></Conn>
    <Arg1><Span><Text>su bir arpın tellerinden kayar gibi doğrudan aşağı iniyordu</Text><BeginOffset>2324</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Damlaların takılacağı bir düğüm olmayınca</Text><BeginOffset>2281</BeginOffset><EndOffset>2322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2355</BeginOffset><EndOffset>2359</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğrudan aşağı iniyordu</Text><BeginOffset>2360</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir arpın tellerinden kayar</Text><BeginOffset>2327</BeginOffset><EndOffset>2354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Damlaların takılacağı bir düğüm olmayınca, su bir arpın tellerinden kayar gibi doğrudan aşağı iniyordu</Text><BeginOffset>2281</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr sertleşince de misinalar aralanıp onun geçmesine izin veriyordu</Text><BeginOffset>2385</BeginOffset><EndOffset>2455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sertleşince de</Text><BeginOffset>2392</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>misinalar aralanıp onun geçmesine izin veriyordu</Text><BeginOffset>2407</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr sertleşince</Text><BeginOffset>2385</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>aralanıp</Text><BeginOffset>2417</BeginOffset><EndOffset>2425</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun geçmesine izin veriyordu</Text><BeginOffset>2426</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralanıp</Text><BeginOffset>2417</BeginOffset><EndOffset>2425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Rüzgâr sertleşince de misinalar aralanıp onun geçmesine izin veriyordu</Text><BeginOffset>2385</BeginOffset><EndOffset>2455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte bugünkü tasarımımız</Text><BeginOffset>2457</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bugünkü tasarımımız</Text><BeginOffset>2457</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört metre yüksekliğinde, altı metre genişliğinde ve iyi bir günde yaklaşık üç yüz litre su topluyor</Text><BeginOffset>2483</BeginOffset><EndOffset>2583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört metre yüksekliğinde, altı metre genişliğinde ve iyi bir günde yaklaşık üç yüz litre su topluyor</Text><BeginOffset>2483</BeginOffset><EndOffset>2583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, eski ağların neredeyse üç katı</Text><BeginOffset>2585</BeginOffset><EndOffset>2619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2621</BeginOffset><EndOffset>2626</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört metre yüksekliğinde, altı metre genişliğinde ve iyi bir günde yaklaşık üç yüz litre su topluyor. Bu, eski ağların neredeyse üç katı</Text><BeginOffset>2483</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim asıl gurur duyduğum şey verimlilik değil, malzeme listesi: misina, su borusu, kamyon lastiğinden kesilmiş şeritler ve çimento</Text><BeginOffset>2627</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat benim asıl gurur duyduğum şey verimlilik değil, malzeme listesi: misina, su borusu, kamyon lastiğinden kesilmiş şeritler ve çimento</Text><BeginOffset>2621</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların hepsi bizim limandaki nalburda satılıyor</Text><BeginOffset>2760</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2811</BeginOffset><EndOffset>2817</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsi bizim limandaki nalburda satılıyor</Text><BeginOffset>2760</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabadaki altmış yaşın üzerindeki herkes, bir misinanın nasıl bağlanacağını benden çok daha iyi biliyor</Text><BeginOffset>2818</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>2924</BeginOffset><EndOffset>2933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların hepsi bizim limandaki nalburda satılıyor. Ayrıca kasabadaki altmış yaşın üzerindeki herkes, bir misinanın nasıl bağlanacağını benden çok daha iyi biliyor</Text><BeginOffset>2760</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şey koptuğunda kimse beni aramıyor</Text><BeginOffset>2934</BeginOffset><EndOffset>2972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koptuğunda</Text><BeginOffset>2942</BeginOffset><EndOffset>2952</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse beni aramıyor</Text><BeginOffset>2953</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sayede bir şey koptuğunda</Text><BeginOffset>2924</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2974</BeginOffset><EndOffset>2981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede bir şey koptuğunda kimse beni aramıyor</Text><BeginOffset>2924</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen yıl, benden tamamen habersiz yapılmış on bir tane kule keşfettim ve bazıları benimkilerden daha iyiydi</Text><BeginOffset>2982</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3053</BeginOffset><EndOffset>3055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında geçen yıl, benden tamamen habersiz yapılmış on bir tane kule keşfettim</Text><BeginOffset>2974</BeginOffset><EndOffset>3052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları benimkilerden daha iyiydi</Text><BeginOffset>3056</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Fakat benim asıl gurur duyduğum şey verimlilik değil, malzeme listesi: misina, su borusu, kamyon lastiğinden kesilmiş şeritler ve çimento. Bunların hepsi bizim limandaki nalburda satılıyor. Ayrıca kasabadaki altmış yaşın üzerindeki herkes, bir misinanın nasıl bağlanacağını benden çok daha iyi biliyor. Bu sayede bir şey koptuğunda kimse beni aramıyor. Aslında geçen yıl, benden tamamen habersiz yapılmış on bir tane kule keşfettim ve bazıları benimkilerden daha iyiydi</Text><BeginOffset>2621</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyun yönetimi konusunda da bir şeyler öğrendik</Text><BeginOffset>3105</BeginOffset><EndOffset>3152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Suyun yönetimi konusunda da bir şeyler öğrendik</Text><BeginOffset>3105</BeginOffset><EndOffset>3152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her kulenin sahibi, onun altındaki sokakta yaşayan sekiz ya da on aile</Text><BeginOffset>3154</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her kulenin sahibi, onun altındaki sokakta yaşayan sekiz ya da on aile</Text><BeginOffset>3154</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu aileler kendi aralarından bir sis bekçisi seçiyor ve ona ayda bir çuval pirinç parası ödüyorlar</Text><BeginOffset>3226</BeginOffset><EndOffset>3324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3279</BeginOffset><EndOffset>3281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu aileler kendi aralarından bir sis bekçisi seçiyor</Text><BeginOffset>3226</BeginOffset><EndOffset>3278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona ayda bir çuval pirinç parası ödüyorlar</Text><BeginOffset>3282</BeginOffset><EndOffset>3324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu aileler kendi aralarından bir sis bekçisi seçiyor ve ona ayda bir çuval pirinç parası ödüyorlar</Text><BeginOffset>3226</BeginOffset><EndOffset>3324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekçinin görevleri misinaları kontrol etmek, depoyu temizlemek ve martılarla bitmeyen bir savaş yürütmek</Text><BeginOffset>3326</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3389</BeginOffset><EndOffset>3391</EndOffset></Span></Conn>
    <Arg1><Span><Text>depoyu temizlemek</Text><BeginOffset>3371</BeginOffset><EndOffset>3388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>martılarla bitmeyen bir savaş yürütmek</Text><BeginOffset>3392</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bekçinin görevleri misinaları kontrol etmek, depoyu temizlemek ve martılarla bitmeyen bir savaş yürütmek</Text><BeginOffset>3326</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bekçilerin dörtte üçü, eskiden tanker kuyruğunda günde iki saat bekleyen kadınlar</Text><BeginOffset>3432</BeginOffset><EndOffset>3519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bekçilerin dörtte üçü, eskiden tanker kuyruğunda günde iki saat bekleyen kadınlar</Text><BeginOffset>3432</BeginOffset><EndOffset>3519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bunun dünyanın su krizini çözeceğini söylemeyeceğim</Text><BeginOffset>3521</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Size bunun dünyanın su krizini çözeceğini söylemeyeceğim</Text><BeginOffset>3521</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir okyanusa, bir dağa ve doğru yönden esen bir rüzgâra ihtiyacınız var ve bu üçü gezegenin çok az yerinde bir araya geliyor</Text><BeginOffset>3579</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3651</BeginOffset><EndOffset>3653</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir okyanusa, bir dağa ve doğru yönden esen bir rüzgâra ihtiyacınız var</Text><BeginOffset>3579</BeginOffset><EndOffset>3650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu üçü gezegenin çok az yerinde bir araya geliyor</Text><BeginOffset>3654</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3705</BeginOffset><EndOffset>3708</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bu üçü gezegenin çok az yerinde bir araya geliyor</Text><BeginOffset>3651</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yerlerde birkaç milyon insan yaşıyor ve onlar genellikle bir boru hattının en son ulaşacağı insanlar</Text><BeginOffset>3709</BeginOffset><EndOffset>3811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3748</BeginOffset><EndOffset>3750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o yerlerde birkaç milyon insan yaşıyor</Text><BeginOffset>3705</BeginOffset><EndOffset>3747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar genellikle bir boru hattının en son ulaşacağı insanlar</Text><BeginOffset>3751</BeginOffset><EndOffset>3811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama o yerlerde birkaç milyon insan yaşıyor ve onlar genellikle bir boru hattının en son ulaşacağı insanlar</Text><BeginOffset>3705</BeginOffset><EndOffset>3811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kasabamızda şu anda yetmiş iki kule, bir çamaşırhane ve şüpheli kalitede küçük bir bira imalathanesi bulunuyor</Text><BeginOffset>3813</BeginOffset><EndOffset>3929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Artık</Text><BeginOffset>3931</BeginOffset><EndOffset>3936</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim kasabamızda şu anda yetmiş iki kule, bir çamaşırhane ve şüpheli kalitede küçük bir bira imalathanesi bulunuyor</Text><BeginOffset>3813</BeginOffset><EndOffset>3929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanker gelmiyor</Text><BeginOffset>3937</BeginOffset><EndOffset>3952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3954</BeginOffset><EndOffset>3956</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim kasabamızda şu anda yetmiş iki kule, bir çamaşırhane ve şüpheli kalitede küçük bir bira imalathanesi bulunuyor. Artık tanker gelmiyor</Text><BeginOffset>3813</BeginOffset><EndOffset>3952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son slaytım annemin bahçesi</Text><BeginOffset>3957</BeginOffset><EndOffset>3984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve son slaytım annemin bahçesi</Text><BeginOffset>3954</BeginOffset><EndOffset>3984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört limon ağacı var</Text><BeginOffset>3986</BeginOffset><EndOffset>4009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>On dört limon ağacı var</Text><BeginOffset>3986</BeginOffset><EndOffset>4009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi hâlâ yerleri çamaşırdan kalan suyla siliyor, çünkü bana tam olarak güvenmiyor</Text><BeginOffset>4011</BeginOffset><EndOffset>4096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>4064</BeginOffset><EndOffset>4069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi hâlâ yerleri çamaşırdan kalan suyla siliyor</Text><BeginOffset>4011</BeginOffset><EndOffset>4062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana tam olarak güvenmiyor</Text><BeginOffset>4070</BeginOffset><EndOffset>4096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi hâlâ yerleri çamaşırdan kalan suyla siliyor, çünkü bana tam olarak güvenmiyor</Text><BeginOffset>4011</BeginOffset><EndOffset>4096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4098</BeginOffset><EndOffset>4113</EndOffset></Span></Arg2>
  </Relation>
</Document>
