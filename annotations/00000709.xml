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
    <Arg2><Span><Text>çünkü ben son yirmi yılımı tam olarak o sesi inceleyerek</Text><BeginOffset>240</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Peki bunu neden yapıyoruz</Text><BeginOffset>1000</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1010</BeginOffset><EndOffset>1015</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sohbet inanılmaz derecede hızlı bir oyundur</Text><BeginOffset>1027</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu neden yapıyoruz</Text><BeginOffset>1000</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sohbet inanılmaz derecede hızlı bir oyundur</Text><BeginOffset>1027</BeginOffset><EndOffset>1070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1072</BeginOffset><EndOffset>1172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1092</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması</Text><BeginOffset>1072</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1095</BeginOffset><EndOffset>1172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1174</BeginOffset><EndOffset>1179</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır</Text><BeginOffset>1072</BeginOffset><EndOffset>1172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beynin tek bir kelimeyi bulup hazırlaması bunun üç katı sürer</Text><BeginOffset>1180</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bulup</Text><BeginOffset>1204</BeginOffset><EndOffset>1209</EndOffset></Span></Conn>
    <Arg1><Span><Text>hazırlaması bunun üç katı sürer</Text><BeginOffset>1210</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak beynin tek bir kelimeyi bulup</Text><BeginOffset>1174</BeginOffset><EndOffset>1209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1243</BeginOffset><EndOffset>1247</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kişinin susması ve diğerinin başlaması arasındaki boşluk, saniyenin yaklaşık beşte biri kadardır. Ancak beynin tek bir kelimeyi bulup hazırlaması bunun üç katı sürer</Text><BeginOffset>1072</BeginOffset><EndOffset>1241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz daha karşınızdaki konuşuyor iken cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1248</BeginOffset><EndOffset>1325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>1280</BeginOffset><EndOffset>1284</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1285</BeginOffset><EndOffset>1325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani siz daha karşınızdaki konuşuyor</Text><BeginOffset>1243</BeginOffset><EndOffset>1279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1327</BeginOffset><EndOffset>1329</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani siz daha karşınızdaki konuşuyor iken cevabınızı kurmaya başlamak zorundasınız</Text><BeginOffset>1243</BeginOffset><EndOffset>1325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazen yetişemezsiniz</Text><BeginOffset>1330</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ve bazen yetişemezsiniz</Text><BeginOffset>1327</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o anda sadece sessiz kalırsanız, karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1352</BeginOffset><EndOffset>1462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsanız</Text><BeginOffset>1378</BeginOffset><EndOffset>1388</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1390</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o anda sadece sessiz kalırsanız</Text><BeginOffset>1352</BeginOffset><EndOffset>1388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1428</BeginOffset><EndOffset>1433</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdaki kişi sözünüzün bittiğini</Text><BeginOffset>1390</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona kızdığınızı düşünecektir</Text><BeginOffset>1434</BeginOffset><EndOffset>1462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>1464</BeginOffset><EndOffset>1478</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer o anda sadece sessiz kalırsanız, karşınızdaki kişi sözünüzün bittiğini ya da ona kızdığınızı düşünecektir</Text><BeginOffset>1352</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük bir ses çıkarırsınız</Text><BeginOffset>1479</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden küçük bir ses çıkarırsınız</Text><BeginOffset>1464</BeginOffset><EndOffset>1505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ses şunu söyler: "Buradayım, üzerinde çalışıyorum, lütfen hattan ayrılmayın</Text><BeginOffset>1507</BeginOffset><EndOffset>1584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden küçük bir ses çıkarırsınız. O ses şunu söyler: "Buradayım, üzerinde çalışıyorum, lütfen hattan ayrılmayın</Text><BeginOffset>1464</BeginOffset><EndOffset>1584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sesler sadece konuşana zaman kazandırıyor değil, dinleyene de yardım ediyor</Text><BeginOffset>1587</BeginOffset><EndOffset>1665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>1597</BeginOffset><EndOffset>1603</EndOffset></Span><Span><Text>değil</Text><BeginOffset>1632</BeginOffset><EndOffset>1637</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sesler</Text><BeginOffset>1587</BeginOffset><EndOffset>1596</EndOffset></Span><Span><Text>konuşana zaman kazandırıyor</Text><BeginOffset>1604</BeginOffset><EndOffset>1631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dinleyene de yardım ediyor</Text><BeginOffset>1639</BeginOffset><EndOffset>1665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>dinleyene de yardım ediyor</Text><BeginOffset>1639</BeginOffset><EndOffset>1665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>1667</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1725</BeginOffset><EndOffset>1727</EndOffset></Span></Conn>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz</Text><BeginOffset>1667</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>1728</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz</Text><BeginOffset>1667</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti</Text><BeginOffset>1786</BeginOffset><EndOffset>1876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti</Text><BeginOffset>1786</BeginOffset><EndOffset>1876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>1878</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1921</BeginOffset><EndOffset>1926</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>1928</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği</Text><BeginOffset>1878</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>gelmeden</Text><BeginOffset>1947</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>tuhaf alete kayıyor</Text><BeginOffset>1956</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözler daha kelime gelmeden</Text><BeginOffset>1928</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor</Text><BeginOffset>1878</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor</Text><BeginOffset>1977</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2052</BeginOffset><EndOffset>2054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor. Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor</Text><BeginOffset>1878</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor</Text><BeginOffset>2055</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2106</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor</Text><BeginOffset>2052</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anne babaların tereddütleri bebekler için "dikkat, yeni kelime geliyor" yazan bir tabela</Text><BeginOffset>2125</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka örnek</Text><BeginOffset>2215</BeginOffset><EndOffset>2230</EndOffset></Span></Conn>
    <Arg1><Span><Text>Laboratuvarımızda insanları bir ekranın önüne oturtuyoruz ve gözlerinin nereye gittiğini bir kamerayla takip ediyoruz. Ekranda iki resim var: sıradan bir elma ve kimsenin adını bilmediği tuhaf bir mutfak aleti. Kayıttaki ses "Şimdi şeye bak, ııı" dediği zaman, gözler daha kelime gelmeden tuhaf alete kayıyor. Dinleyici, zor bir kelimenin yolda olduğunu o küçük sesten anlamış oluyor. Ve iki buçuk yaşındaki çocuklar da aynı şeyi yapıyor. Başka bir deyişle, anne babaların tereddütleri bebekler için "dikkat, yeni kelime geliyor" yazan bir tabela</Text><BeginOffset>1667</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafızayla ilgili</Text><BeginOffset>2231</BeginOffset><EndOffset>2247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir başka örnek hafızayla ilgili</Text><BeginOffset>2215</BeginOffset><EndOffset>2247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki grup öğrenciye aynı masalı dinlettik</Text><BeginOffset>2249</BeginOffset><EndOffset>2289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki grup öğrenciye aynı masalı dinlettik</Text><BeginOffset>2249</BeginOffset><EndOffset>2289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci grup doğal kaydı duydu, ikinci grup ise bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2291</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2335</BeginOffset><EndOffset>2338</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birinci grup doğal kaydı duydu</Text><BeginOffset>2291</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci grup</Text><BeginOffset>2323</BeginOffset><EndOffset>2334</EndOffset></Span><Span><Text>bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2339</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ikinci grup ise bütün duraksamaların bilgisayarla temizlendiği pürüzsüz bir versiyonu</Text><BeginOffset>2323</BeginOffset><EndOffset>2408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci grup anlatıcıyı daha zeki ve daha profesyonel buldu</Text><BeginOffset>2410</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2470</BeginOffset><EndOffset>2473</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci grup anlatıcıyı daha zeki ve daha profesyonel buldu</Text><BeginOffset>2410</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hafta sonra onları geri çağırdığımızda hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2474</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çağırdığımızda</Text><BeginOffset>2502</BeginOffset><EndOffset>2516</EndOffset></Span></Conn>
    <Arg1><Span><Text>hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2517</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bir hafta sonra onları geri çağırdığımızda</Text><BeginOffset>2470</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Ama bir hafta sonra onları geri çağırdığımızda hikâyenin çok daha azını hatırlıyorlardı</Text><BeginOffset>2470</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görünüşe göre her küçük tökezleme, yoldaki bir kasis gibi, dikkatinizi yeniden uyandırıyor</Text><BeginOffset>2559</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Görünüşe göre her küçük tökezleme, yoldaki bir kasis gibi, dikkatinizi yeniden uyandırıyor</Text><BeginOffset>2559</BeginOffset><EndOffset>2649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>2651</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>2651</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağır insanlar bir kelimeyi ararken parmaklarını havada hafifçe kıpırdatıyorlar</Text><BeginOffset>2742</BeginOffset><EndOffset>2821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ararken</Text><BeginOffset>2770</BeginOffset><EndOffset>2777</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmaklarını havada hafifçe kıpırdatıyorlar</Text><BeginOffset>2778</BeginOffset><EndOffset>2821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağır insanlar bir kelimeyi ararken</Text><BeginOffset>2742</BeginOffset><EndOffset>2777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2823</BeginOffset><EndOffset>2825</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdiye kadar baktığımız her dilde, işaret dilleri dâhil, bunların bir versiyonunu bulduk</Text><BeginOffset>2651</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sesler, yabancı bir dilde en son öğrendiğimiz şeyler</Text><BeginOffset>2826</BeginOffset><EndOffset>2881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve bu sesler, yabancı bir dilde en son öğrendiğimiz şeyler</Text><BeginOffset>2823</BeginOffset><EndOffset>2881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor ve grameri benimkinden daha iyi. Fakat hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>2883</BeginOffset><EndOffset>3003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2925</BeginOffset><EndOffset>2927</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor</Text><BeginOffset>2883</BeginOffset><EndOffset>2924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>grameri benimkinden daha iyi</Text><BeginOffset>2928</BeginOffset><EndOffset>2956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2958</BeginOffset><EndOffset>2963</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim babam kırk yıldır bu ülkede yaşıyor ve grameri benimkinden daha iyi</Text><BeginOffset>2883</BeginOffset><EndOffset>2956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>2964</BeginOffset><EndOffset>3003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3067</BeginOffset><EndOffset>3069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat hâlâ kendi köyünün aksanıyla duraksıyor</Text><BeginOffset>2958</BeginOffset><EndOffset>3003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçirdiği felçten sonra, üç ay boyunca söyleyebildiği tek şey</Text><BeginOffset>3005</BeginOffset><EndOffset>3066</EndOffset></Span><Span><Text>o sesti</Text><BeginOffset>3070</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçirdiği felçten sonra, üç ay boyunca söyleyebildiği tek şey de o sesti</Text><BeginOffset>3005</BeginOffset><EndOffset>3077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorlar dosyasına "konuşma yok" yazdılar</Text><BeginOffset>3079</BeginOffset><EndOffset>3121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3123</BeginOffset><EndOffset>3126</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktorlar dosyasına "konuşma yok" yazdılar</Text><BeginOffset>3079</BeginOffset><EndOffset>3121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yatağının yanında oturuyor ve onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3127</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3158</BeginOffset><EndOffset>3160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ben yatağının yanında oturuyor</Text><BeginOffset>3123</BeginOffset><EndOffset>3157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3161</BeginOffset><EndOffset>3232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama ben yatağının yanında oturuyor ve onun ne dediğini gayet iyi duyuyordum: "Buradayım, üzerinde çalışıyorum</Text><BeginOffset>3123</BeginOffset><EndOffset>3232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz</Text><BeginOffset>3235</BeginOffset><EndOffset>3290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz</Text><BeginOffset>3235</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayınlar kurgulanıyor, videolardaki nefesler kesiliyor ve mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3292</BeginOffset><EndOffset>3408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yayınlar kurgulanıyor</Text><BeginOffset>3292</BeginOffset><EndOffset>3313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>videolardaki nefesler kesiliyor</Text><BeginOffset>3315</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3347</BeginOffset><EndOffset>3349</EndOffset></Span></Conn>
    <Arg1><Span><Text>videolardaki nefesler kesiliyor</Text><BeginOffset>3315</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3350</BeginOffset><EndOffset>3408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3410</BeginOffset><EndOffset>3425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün giderek daha fazla kusursuz konuşmayla çevriliyiz. Yayınlar kurgulanıyor, videolardaki nefesler kesiliyor ve mutfağımızdaki hoparlör hiçbir zaman bir kelimeyi aramıyor</Text><BeginOffset>3235</BeginOffset><EndOffset>3408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrencilerim kendi normal, insani konuşmalarının bozuk olduğuna inanmaya başladılar</Text><BeginOffset>3426</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda öğrencilerim kendi normal, insani konuşmalarının bozuk olduğuna inanmaya başladılar</Text><BeginOffset>3410</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları hata yapmamak için telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3511</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3534</BeginOffset><EndOffset>3538</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3539</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları hata yapmamak</Text><BeginOffset>3511</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazıları hata yapmamak için telefonla konuşmaktan tamamen kaçınıyor</Text><BeginOffset>3511</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara söylediğim şeyi size de söyleyeceğim</Text><BeginOffset>3580</BeginOffset><EndOffset>3623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onlara söylediğim şeyi size de söyleyeceğim</Text><BeginOffset>3580</BeginOffset><EndOffset>3623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç duraksamayan biri, size daha önce söylemiş olduğu bir şeyi söylüyordur</Text><BeginOffset>3625</BeginOffset><EndOffset>3699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hiç duraksamayan biri, size daha önce söylemiş olduğu bir şeyi söylüyordur</Text><BeginOffset>3625</BeginOffset><EndOffset>3699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdaki insan "ııı" diyorsa, tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>3701</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>diyorsa</Text><BeginOffset>3726</BeginOffset><EndOffset>3733</EndOffset></Span></Conn>
    <Arg1><Span><Text>tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>3735</BeginOffset><EndOffset>3790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdaki insan "ııı" diyorsa</Text><BeginOffset>3701</BeginOffset><EndOffset>3733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşınızdaki insan "ııı" diyorsa, tam o anda, sizin için, yeni bir şey düşünüyor demektir</Text><BeginOffset>3701</BeginOffset><EndOffset>3790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bu bir iltifat</Text><BeginOffset>3792</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence bu bir iltifat</Text><BeginOffset>3792</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok, ııı, teşekkür ederim</Text><BeginOffset>3814</BeginOffset><EndOffset>3839</EndOffset></Span></Arg2>
  </Relation>
</Document>
