<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hazırlanırken</Text><BeginOffset>37</BeginOffset><EndOffset>50</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana çok nazik bir konuşma koçu verildi</Text><BeginOffset>51</BeginOffset><EndOffset>90</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konuşmaya hazırlanırken</Text><BeginOffset>24</BeginOffset><EndOffset>50</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>91</BeginOffset><EndOffset>93</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu konuşmaya hazırlanırken bana çok nazik bir konuşma koçu verildi</Text><BeginOffset>24</BeginOffset><EndOffset>90</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun bana söylediği ilk şey, bütün "ııı"larımdan kurtulmam gerektiğiydi</Text><BeginOffset>94</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ve onun bana söylediği ilk şey, bütün "ııı"larımdan kurtulmam gerektiğiydi</Text><BeginOffset>91</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her "ııı" dediğimde küçük bir zil çalıyordu</Text><BeginOffset>167</BeginOffset><EndOffset>210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dediğimde</Text><BeginOffset>177</BeginOffset><EndOffset>186</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük bir zil çalıyordu</Text><BeginOffset>187</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her "ııı" dediğimde</Text><BeginOffset>167</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve onun bana söylediği ilk şey, bütün "ııı"larımdan kurtulmam gerektiğiydi. Her "ııı" dediğimde küçük bir zil çalıyordu</Text><BeginOffset>91</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu biraz tuhaf bir durumdu, çünkü ben son yirmi yılımı tam olarak o sesi inceleyerek geçirmiş bir dilbilimciyim</Text><BeginOffset>212</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>240</BeginOffset><EndOffset>245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu biraz tuhaf bir durumdu</Text><BeginOffset>212</BeginOffset><EndOffset>238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben son yirmi yılımı tam olarak o sesi inceleyerek geçirmiş bir dilbilimciyim</Text><BeginOffset>246</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>inceleyerek</Text><BeginOffset>285</BeginOffset><EndOffset>296</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirmiş bir dilbilimciyim</Text><BeginOffset>297</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son yirmi yılımı tam olarak o sesi inceleyerek</Text><BeginOffset>250</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>325</BeginOffset><EndOffset>327</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü ben son yirmi yılımı tam olarak o sesi inceleyerek geçirmiş bir dilbilimciyim</Text><BeginOffset>240</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün buraya, dilin en çok hor görülen, en çok silinen ve en çok özür dilenen kelimelerinin avukatı olarak geldim</Text><BeginOffset>328</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bugün buraya, dilin en çok hor görülen, en çok silinen ve en çok özür dilenen kelimelerinin avukatı olarak geldim</Text><BeginOffset>325</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce size gerçek konuşmanın neye benzediğini göstereyim</Text><BeginOffset>443</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Önce size gerçek konuşmanın neye benzediğini göstereyim</Text><BeginOffset>443</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, iki kız kardeş arasındaki bir telefon görüşmesinin kelimesi kelimesine yazıya dökülmüş hâli</Text><BeginOffset>500</BeginOffset><EndOffset>595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, iki kız kardeş arasındaki bir telefon görüşmesinin kelimesi kelimesine yazıya dökülmüş hâli</Text><BeginOffset>500</BeginOffset><EndOffset>595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım bırakılmış cümleleri, tekrarları ve sarıyla işaretlediğim bütün o küçük sesleri görüyorsunuz</Text><BeginOffset>597</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yarım bırakılmış cümleleri, tekrarları ve sarıyla işaretlediğim bütün o küçük sesleri görüyorsunuz</Text><BeginOffset>597</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıt üzerinde bir trafik kazası gibi duruyor</Text><BeginOffset>697</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>744</BeginOffset><EndOffset>747</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde bir trafik kazası gibi duruyor</Text><BeginOffset>697</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu iki kadından biri bir yargıç, diğeri bir edebiyat profesörü ve birbirlerini mükemmel bir şekilde anladılar</Text><BeginOffset>748</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>811</BeginOffset><EndOffset>813</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bu iki kadından biri bir yargıç, diğeri bir edebiyat profesörü</Text><BeginOffset>744</BeginOffset><EndOffset>810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirlerini mükemmel bir şekilde anladılar</Text><BeginOffset>814</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Bu, iki kız kardeş arasındaki bir telefon görüşmesinin kelimesi kelimesine yazıya dökülmüş hâli. Yarım bırakılmış cümleleri, tekrarları ve sarıyla işaretlediğim bütün o küçük sesleri görüyorsunuz. Kâğıt üzerinde bir trafik kazası gibi duruyor. Ama bu iki kadından biri bir yargıç, diğeri bir edebiyat profesörü ve birbirlerini mükemmel bir şekilde anladılar</Text><BeginOffset>500</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz böyle konuşuyoruz</Text><BeginOffset>859</BeginOffset><EndOffset>884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hepimiz böyle konuşuyoruz</Text><BeginOffset>859</BeginOffset><EndOffset>884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortalama bir insan her altmış kelimede bir duraksıyor</Text><BeginOffset>886</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>982</BeginOffset><EndOffset>998</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortalama bir insan her altmış kelimede bir duraksıyor</Text><BeginOffset>886</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir ömür boyunca birkaç milyon "ııı" anlamına geliyor</Text><BeginOffset>941</BeginOffset><EndOffset>998</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir ömür boyunca birkaç milyon "ııı" anlamına geliyor</Text><BeginOffset>941</BeginOffset><EndOffset>998</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim alanım bu sesleri çok uzun bir süre boyunca tamamen görmezden geldi</Text><BeginOffset>1000</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Benim alanım bu sesleri çok uzun bir süre boyunca tamamen görmezden geldi</Text><BeginOffset>1000</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski dilbilimciler için gerçek dil, kafamızın içindeki kusursuz gramerdi ve ağzımızdan çıkan şey onun kirlenmiş bir kopyasıydı</Text><BeginOffset>1075</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1148</BeginOffset><EndOffset>1150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski dilbilimciler için gerçek dil, kafamızın içindeki kusursuz gramerdi</Text><BeginOffset>1075</BeginOffset><EndOffset>1147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağzımızdan çıkan şey onun kirlenmiş bir kopyasıydı</Text><BeginOffset>1151</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Eski dilbilimciler için gerçek dil, kafamızın içindeki kusursuz gramerdi ve ağzımızdan çıkan şey onun kirlenmiş bir kopyasıydı</Text><BeginOffset>1075</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtları yazıya döken asistanlara bunları atlamaları söylenirdi</Text><BeginOffset>1203</BeginOffset><EndOffset>1267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1269</BeginOffset><EndOffset>1281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim alanım bu sesleri çok uzun bir süre boyunca tamamen görmezden geldi. Eski dilbilimciler için gerçek dil, kafamızın içindeki kusursuz gramerdi ve ağzımızdan çıkan şey onun kirlenmiş bir kopyasıydı. Kayıtları yazıya döken asistanlara bunları atlamaları söylenirdi</Text><BeginOffset>1000</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlığın en sık kullandığı kelimelerden biri yüzyıllarca hiçbir sözlüğe, hiçbir ders kitabına ve hiçbir teze giremedi</Text><BeginOffset>1283</BeginOffset><EndOffset>1402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, insanlığın en sık kullandığı kelimelerden biri yüzyıllarca hiçbir sözlüğe, hiçbir ders kitabına ve hiçbir teze giremedi</Text><BeginOffset>1269</BeginOffset><EndOffset>1402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu neden yapıyoruz</Text><BeginOffset>1404</BeginOffset><EndOffset>1429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1414</BeginOffset><EndOffset>1419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sohbet inanılmaz derecede hızlı bir oyundur</Text><BeginOffset>1431</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu neden yapıyoruz</Text><BeginOffset>1404</BeginOffset><EndOffset>1429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sohbet inanılmaz derecede hızlı bir oyundur</Text><BeginOffset>1431</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1476</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1496</BeginOffset><EndOffset>1498</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması</Text><BeginOffset>1476</BeginOffset><EndOffset>1495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1499</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1578</BeginOffset><EndOffset>1583</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1476</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beynin tek bir kelimeyi bulup hazırlaması bunun üç katı sürer</Text><BeginOffset>1584</BeginOffset><EndOffset>1645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bulup</Text><BeginOffset>1608</BeginOffset><EndOffset>1613</EndOffset></Span></Conn>
    <Arg1><Span><Text>hazırlaması bunun üç katı sürer</Text><BeginOffset>1614</BeginOffset><EndOffset>1645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir kelimeyi bulup</Text><BeginOffset>1591</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1647</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır. Ancak beynin tek bir kelimeyi bulup hazırlaması bunun üç katı sürer</Text><BeginOffset>1476</BeginOffset><EndOffset>1645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz daha karşınızdaki konuşuyor iken cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1652</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>1684</BeginOffset><EndOffset>1688</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1689</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha karşınızdaki konuşuyor</Text><BeginOffset>1656</BeginOffset><EndOffset>1683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1731</BeginOffset><EndOffset>1733</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani siz daha karşınızdaki konuşuyor iken cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1647</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazen yetişemezsiniz</Text><BeginOffset>1734</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve bazen yetişemezsiniz</Text><BeginOffset>1731</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o anda sadece sessiz kalırsanız, karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1756</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsanız</Text><BeginOffset>1782</BeginOffset><EndOffset>1792</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1794</BeginOffset><EndOffset>1866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o anda sadece sessiz kalırsanız</Text><BeginOffset>1756</BeginOffset><EndOffset>1792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1832</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdaki kişi sözünüzün bittiğini</Text><BeginOffset>1794</BeginOffset><EndOffset>1831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kızdığınızı düşünecektir</Text><BeginOffset>1838</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>1868</BeginOffset><EndOffset>1882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer o anda sadece sessiz kalırsanız, karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1756</BeginOffset><EndOffset>1866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük bir ses çıkarırsınız</Text><BeginOffset>1883</BeginOffset><EndOffset>1909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden küçük bir ses çıkarırsınız</Text><BeginOffset>1868</BeginOffset><EndOffset>1909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ses şunu söyler: "Buradayım, üzerinde çalışıyorum, lütfen hattan ayrılmayın</Text><BeginOffset>1911</BeginOffset><EndOffset>1988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden küçük bir ses çıkarırsınız. O ses şunu söyler: "Buradayım, üzerinde çalışıyorum, lütfen hattan ayrılmayın</Text><BeginOffset>1868</BeginOffset><EndOffset>1988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sesler sadece konuşana zaman kazandırıyor değil, dinleyene de yardım ediyor</Text><BeginOffset>1991</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>2001</BeginOffset><EndOffset>2007</EndOffset></Span><Span><Text>değil</Text><BeginOffset>2036</BeginOffset><EndOffset>2041</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sesler</Text><BeginOffset>1991</BeginOffset><EndOffset>2000</EndOffset></Span><Span><Text>konuşana zaman kazandırıyor</Text><BeginOffset>2008</BeginOffset><EndOffset>2035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinleyene de yardım ediyor</Text><BeginOffset>2043</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>dinleyene de yardım ediyor</Text><BeginOffset>2043</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>2071</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2129</BeginOffset><EndOffset>2131</EndOffset></Span></Conn>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz</Text><BeginOffset>2071</BeginOffset><EndOffset>2128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>2132</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>2071</BeginOffset><EndOffset>2188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti</Text><BeginOffset>2190</BeginOffset><EndOffset>2280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti</Text><BeginOffset>2190</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>2282</BeginOffset><EndOffset>2379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2325</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>2332</BeginOffset><EndOffset>2379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği</Text><BeginOffset>2282</BeginOffset><EndOffset>2324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>gelmeden</Text><BeginOffset>2351</BeginOffset><EndOffset>2359</EndOffset></Span></Conn>
    <Arg1><Span><Text>tuhaf alete kayıyor</Text><BeginOffset>2360</BeginOffset><EndOffset>2379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha kelime gelmeden</Text><BeginOffset>2339</BeginOffset><EndOffset>2359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>2282</BeginOffset><EndOffset>2379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor</Text><BeginOffset>2381</BeginOffset><EndOffset>2454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2456</BeginOffset><EndOffset>2458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor. Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor</Text><BeginOffset>2282</BeginOffset><EndOffset>2454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor</Text><BeginOffset>2459</BeginOffset><EndOffset>2508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2510</BeginOffset><EndOffset>2527</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor</Text><BeginOffset>2456</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anne babaların tereddütleri bebekler için "dikkat, yeni kelime geliyor" yazan bir tabela</Text><BeginOffset>2529</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka örnek</Text><BeginOffset>2619</BeginOffset><EndOffset>2634</EndOffset></Span></Conn>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz. Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti. Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor. Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor. Ve iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor. Başka bir deyişle, anne babaların tereddütleri bebekler için "dikkat, yeni kelime geliyor" yazan bir tabela</Text><BeginOffset>2071</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafızayla ilgili</Text><BeginOffset>2635</BeginOffset><EndOffset>2651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir başka örnek hafızayla ilgili</Text><BeginOffset>2619</BeginOffset><EndOffset>2651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki grup öğrenciye aynı masalı dinlettik</Text><BeginOffset>2653</BeginOffset><EndOffset>2693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki grup öğrenciye aynı masalı dinlettik</Text><BeginOffset>2653</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci grup doğal kaydı duydu, ikinci grup ise bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2695</BeginOffset><EndOffset>2812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2739</BeginOffset><EndOffset>2742</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birinci grup doğal kaydı duydu</Text><BeginOffset>2695</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci grup</Text><BeginOffset>2727</BeginOffset><EndOffset>2738</EndOffset></Span><Span><Text>bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2743</BeginOffset><EndOffset>2812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ikinci grup ise bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2727</BeginOffset><EndOffset>2812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci grup anlatıcıyı daha zeki ve daha profesyonel buldu</Text><BeginOffset>2814</BeginOffset><EndOffset>2872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2874</BeginOffset><EndOffset>2877</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci grup anlatıcıyı daha zeki ve daha profesyonel buldu</Text><BeginOffset>2814</BeginOffset><EndOffset>2872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hafta sonra onları geri çağırdığımızda hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2878</BeginOffset><EndOffset>2961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çağırdığımızda</Text><BeginOffset>2906</BeginOffset><EndOffset>2920</EndOffset></Span></Conn>
    <Arg1><Span><Text>hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2921</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bir hafta sonra onları geri çağırdığımızda</Text><BeginOffset>2874</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Ama bir hafta sonra onları geri çağırdığımızda hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2874</BeginOffset><EndOffset>2961</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görünüşe göre her küçük tökezleme, yoldaki bir kasis gibi, dikkatinizi yeniden uyandırıyor</Text><BeginOffset>2963</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görünüşe göre her küçük tökezleme, yoldaki bir kasis gibi, dikkatinizi yeniden uyandırıyor</Text><BeginOffset>2963</BeginOffset><EndOffset>3053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>3055</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>3055</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağır insanlar bir kelimeyi ararken parmaklarını havada hafifçe kıpırdatıyorlar</Text><BeginOffset>3146</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ararken</Text><BeginOffset>3174</BeginOffset><EndOffset>3181</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmaklarını havada hafifçe kıpırdatıyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kelimeyi ararken</Text><BeginOffset>3161</BeginOffset><EndOffset>3181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3227</BeginOffset><EndOffset>3229</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>3055</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sesler, yabancı bir dilde en son öğrendiğimiz şeyler</Text><BeginOffset>3230</BeginOffset><EndOffset>3285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve bu sesler, yabancı bir dilde en son öğrendiğimiz şeyler</Text><BeginOffset>3227</BeginOffset><EndOffset>3285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor ve grameri benimkinden daha iyi. Fakat hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>3287</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3329</BeginOffset><EndOffset>3331</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor</Text><BeginOffset>3287</BeginOffset><EndOffset>3328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>grameri benimkinden daha iyi</Text><BeginOffset>3332</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3362</BeginOffset><EndOffset>3367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor ve grameri benimkinden daha iyi</Text><BeginOffset>3287</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>3368</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Fakat hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>3362</BeginOffset><EndOffset>3407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçirdiği felçten sonra, üç ay boyunca söyleyebildiği tek şey de o sesti</Text><BeginOffset>3409</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçirdiği felçten sonra, üç ay boyunca söyleyebildiği tek şey de o sesti</Text><BeginOffset>3409</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorlar dosyasına "konuşma yok" yazdılar</Text><BeginOffset>3483</BeginOffset><EndOffset>3525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3527</BeginOffset><EndOffset>3530</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktorlar dosyasına "konuşma yok" yazdılar</Text><BeginOffset>3483</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yatağının yanında oturuyor ve onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3531</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3562</BeginOffset><EndOffset>3564</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ben yatağının yanında oturuyor</Text><BeginOffset>3527</BeginOffset><EndOffset>3561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3565</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama ben yatağının yanında oturuyor ve onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3527</BeginOffset><EndOffset>3636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz</Text><BeginOffset>3639</BeginOffset><EndOffset>3694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz</Text><BeginOffset>3639</BeginOffset><EndOffset>3694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayınlar kurgulanıyor, videolardaki nefesler kesiliyor ve mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3696</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yayınlar kurgulanıyor</Text><BeginOffset>3696</BeginOffset><EndOffset>3717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>videolardaki nefesler kesiliyor</Text><BeginOffset>3719</BeginOffset><EndOffset>3750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3751</BeginOffset><EndOffset>3753</EndOffset></Span></Conn>
    <Arg1><Span><Text>videolardaki nefesler kesiliyor</Text><BeginOffset>3719</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3754</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3814</BeginOffset><EndOffset>3829</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz. Yayınlar kurgulanıyor, videolardaki nefesler kesiliyor ve mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3639</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerim kendi normal, insani konuşmalarının bozuk olduğuna inanmaya başladılar</Text><BeginOffset>3830</BeginOffset><EndOffset>3913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda öğrencilerim kendi normal, insani konuşmalarının bozuk olduğuna inanmaya başladılar</Text><BeginOffset>3814</BeginOffset><EndOffset>3913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları hata yapmamak için telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3915</BeginOffset><EndOffset>3982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3938</BeginOffset><EndOffset>3942</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3943</BeginOffset><EndOffset>3982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hata yapmamak</Text><BeginOffset>3924</BeginOffset><EndOffset>3937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazıları hata yapmamak için telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3915</BeginOffset><EndOffset>3982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara söylediğim şeyi size de söyleyeceğim</Text><BeginOffset>3984</BeginOffset><EndOffset>4027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onlara söylediğim şeyi size de söyleyeceğim</Text><BeginOffset>3984</BeginOffset><EndOffset>4027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç duraksamayan biri, size daha önce söylemiş olduğu bir şeyi söylüyordur</Text><BeginOffset>4029</BeginOffset><EndOffset>4103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hiç duraksamayan biri, size daha önce söylemiş olduğu bir şeyi söylüyordur</Text><BeginOffset>4029</BeginOffset><EndOffset>4103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdaki insan "ııı" diyorsa, tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>4105</BeginOffset><EndOffset>4194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>diyorsa</Text><BeginOffset>4130</BeginOffset><EndOffset>4137</EndOffset></Span></Conn>
    <Arg1><Span><Text>tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>4139</BeginOffset><EndOffset>4194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ııı" diyorsa</Text><BeginOffset>4125</BeginOffset><EndOffset>4137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşınızdaki insan "ııı" diyorsa, tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>4105</BeginOffset><EndOffset>4194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bu bir iltifat</Text><BeginOffset>4196</BeginOffset><EndOffset>4216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence bu bir iltifat</Text><BeginOffset>4196</BeginOffset><EndOffset>4216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok, ııı, teşekkür ederim</Text><BeginOffset>4218</BeginOffset><EndOffset>4243</EndOffset></Span></Arg2>
  </Relation>
</Document>
