<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Saha Kenarı'nda bu akşam telefon hattımızda, yirmi iki yıldır amatör liglerde hakemlik yapan Tuncay Özbilen var</Text><BeginOffset>27</BeginOffset><EndOffset>138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocam, iyi akşamlar, hafta içi ne iş yapıyorsunuz siz</Text><BeginOffset>140</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>171</BeginOffset><EndOffset>173</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi akşamlar, ben Balıkesir'de postacıyım</Text><BeginOffset>195</BeginOffset><EndOffset>236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocam, iyi akşamlar, hafta içi ne iş yapıyorsunuz siz</Text><BeginOffset>140</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İyi akşamlar, ben Balıkesir'de postacıyım</Text><BeginOffset>195</BeginOffset><EndOffset>236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş gün mektup dağıtıyorum, daha doğrusu artık icra tebligatı dağıtıyorum, hafta sonu da kart dağıtıyorum</Text><BeginOffset>238</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>324</BeginOffset><EndOffset>326</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş gün mektup dağıtıyorum, daha doğrusu artık icra tebligatı dağıtıyorum</Text><BeginOffset>238</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafta sonu</Text><BeginOffset>313</BeginOffset><EndOffset>323</EndOffset></Span><Span><Text>kart dağıtıyorum</Text><BeginOffset>327</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>345</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş gün mektup dağıtıyorum, daha doğrusu artık icra tebligatı dağıtıyorum, hafta sonu da kart dağıtıyorum</Text><BeginOffset>238</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni görünce sevinen pek yok</Text><BeginOffset>350</BeginOffset><EndOffset>378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>355</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>sevinen pek yok</Text><BeginOffset>363</BeginOffset><EndOffset>378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani beni görünce</Text><BeginOffset>345</BeginOffset><EndOffset>362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani beni görünce sevinen pek yok</Text><BeginOffset>345</BeginOffset><EndOffset>378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gençliğimde kaleciydim, fena da değildim hani</Text><BeginOffset>380</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Gençliğimde kaleciydim, fena da değildim hani</Text><BeginOffset>380</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Omzum iki kere çıktı ve doktor yere atlamayı yasakladı</Text><BeginOffset>427</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>448</BeginOffset><EndOffset>450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Omzum iki kere çıktı</Text><BeginOffset>427</BeginOffset><EndOffset>447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktor yere atlamayı yasakladı</Text><BeginOffset>451</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Omzum iki kere çıktı</Text><BeginOffset>427</BeginOffset><EndOffset>447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktor yere atlamayı yasakladı</Text><BeginOffset>451</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Omzum iki kere çıktı ve doktor yere atlamayı yasakladı</Text><BeginOffset>427</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahadan kopmamak için hakem kursuna yazıldım</Text><BeginOffset>483</BeginOffset><EndOffset>527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>500</BeginOffset><EndOffset>504</EndOffset></Span></Conn>
    <Arg1><Span><Text>hakem kursuna yazıldım</Text><BeginOffset>505</BeginOffset><EndOffset>527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahadan kopmamak</Text><BeginOffset>483</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>529</BeginOffset><EndOffset>536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sahadan kopmamak için hakem kursuna yazıldım</Text><BeginOffset>483</BeginOffset><EndOffset>527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oynadığım yıllarda hakeme en çok itiraz eden adam bendim</Text><BeginOffset>537</BeginOffset><EndOffset>593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Üstelik oynadığım yıllarda hakeme en çok itiraz eden adam bendim</Text><BeginOffset>529</BeginOffset><EndOffset>593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem, ettiğini buluyorsun der</Text><BeginOffset>595</BeginOffset><EndOffset>625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annem, ettiğini buluyorsun der</Text><BeginOffset>595</BeginOffset><EndOffset>625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyonda izlediğimiz hakemlikten farkı ne sizinkinin</Text><BeginOffset>627</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>670</BeginOffset><EndOffset>672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi şöyle, onlar elli bin kişinin uğultusunu duyuyor, biz ise kırk kişinin her kelimesini duyuyoruz</Text><BeginOffset>685</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Televizyonda izlediğimiz hakemlikten farkı ne sizinkinin</Text><BeginOffset>627</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>745</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi şöyle, onlar elli bin kişinin uğultusunu duyuyor</Text><BeginOffset>685</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz</Text><BeginOffset>741</BeginOffset><EndOffset>744</EndOffset></Span><Span><Text>kırk kişinin her kelimesini duyuyoruz</Text><BeginOffset>749</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>biz ise kırk kişinin her kelimesini duyuyoruz</Text><BeginOffset>741</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam tel örgünün arkasında, bana üç metre mesafede, sülalemi tek tek sayıyor</Text><BeginOffset>788</BeginOffset><EndOffset>864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>866</BeginOffset><EndOffset>868</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam tel örgünün arkasında, bana üç metre mesafede, sülalemi tek tek sayıyor</Text><BeginOffset>788</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o adamı tanıyorum, salı günü kapısına gideceğim</Text><BeginOffset>869</BeginOffset><EndOffset>920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>922</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi şöyle, onlar elli bin kişinin uğultusunu duyuyor, biz ise kırk kişinin her kelimesini duyuyoruz. Adam tel örgünün arkasında, bana üç metre mesafede, sülalemi tek tek sayıyor. Ve ben o adamı tanıyorum, salı günü kapısına gideceğim</Text><BeginOffset>685</BeginOffset><EndOffset>920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizde ekran yok, tekrar yok, bazen çizgi bile yok</Text><BeginOffset>929</BeginOffset><EndOffset>978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>980</BeginOffset><EndOffset>987</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca bizde ekran yok, tekrar yok, bazen çizgi bile yok</Text><BeginOffset>922</BeginOffset><EndOffset>978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kireç bitmiş, ceza sahasını unla çizmişlerdi</Text><BeginOffset>988</BeginOffset><EndOffset>1032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir kez kireç bitmiş, ceza sahasını unla çizmişlerdi</Text><BeginOffset>980</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci yarı başlamadan tavuklar penaltı noktasını yedi</Text><BeginOffset>1034</BeginOffset><EndOffset>1088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>başlamadan</Text><BeginOffset>1046</BeginOffset><EndOffset>1056</EndOffset></Span></Conn>
    <Arg1><Span><Text>tavuklar penaltı noktasını yedi</Text><BeginOffset>1057</BeginOffset><EndOffset>1088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci yarı başlamadan</Text><BeginOffset>1034</BeginOffset><EndOffset>1056</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkinci yarı başlamadan tavuklar penaltı noktasını yedi</Text><BeginOffset>1034</BeginOffset><EndOffset>1088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülüyorsunuz ama ben o maçta adımla sayarak penaltı attırdım</Text><BeginOffset>1090</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1103</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gülüyorsunuz</Text><BeginOffset>1090</BeginOffset><EndOffset>1102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o maçta adımla sayarak penaltı attırdım</Text><BeginOffset>1107</BeginOffset><EndOffset>1150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sayarak</Text><BeginOffset>1126</BeginOffset><EndOffset>1133</EndOffset></Span></Conn>
    <Arg1><Span><Text>penaltı attırdım</Text><BeginOffset>1134</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o maçta adımla sayarak</Text><BeginOffset>1111</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ama ben o maçta adımla sayarak penaltı attırdım</Text><BeginOffset>1103</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hata yaptığınızı maç sırasında anlıyor musunuz</Text><BeginOffset>1152</BeginOffset><EndOffset>1198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>1191</BeginOffset><EndOffset>1198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anında anlıyorsun</Text><BeginOffset>1200</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hata yaptığınızı maç sırasında anlıyor musunuz</Text><BeginOffset>1152</BeginOffset><EndOffset>1198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Anında anlıyorsun</Text><BeginOffset>1200</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Futbolcu numaradan itiraz ederken kollarını açar, tribüne bakar. Hakikaten haksızlığa uğradığında ise böyle, şey, çocuk gibi gözünün içine bakar</Text><BeginOffset>1219</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ederken</Text><BeginOffset>1245</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>kollarını açar, tribüne bakar</Text><BeginOffset>1253</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>numaradan itiraz ederken</Text><BeginOffset>1228</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uğradığında</Text><BeginOffset>1305</BeginOffset><EndOffset>1316</EndOffset></Span></Conn>
    <Arg1><Span><Text>böyle, şey, çocuk gibi gözünün içine bakar</Text><BeginOffset>1321</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakikaten haksızlığa uğradığında ise</Text><BeginOffset>1284</BeginOffset><EndOffset>1320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1317</BeginOffset><EndOffset>1320</EndOffset></Span></Conn>
    <Arg1><Span><Text>Futbolcu numaradan itiraz ederken kollarını açar, tribüne bakar</Text><BeginOffset>1219</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakikaten haksızlığa uğradığında</Text><BeginOffset>1284</BeginOffset><EndOffset>1316</EndOffset></Span><Span><Text>böyle, şey, çocuk gibi gözünün içine bakar</Text><BeginOffset>1321</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>böyle, şey, çocuk gibi gözünün içine bakar</Text><BeginOffset>1321</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bakışı gördün mü midene bir taş oturuyor</Text><BeginOffset>1365</BeginOffset><EndOffset>1407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O bakışı gördün mü midene bir taş oturuyor</Text><BeginOffset>1365</BeginOffset><EndOffset>1407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte en tehlikeli an odur</Text><BeginOffset>1409</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1436</BeginOffset><EndOffset>1441</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşte en tehlikeli an odur</Text><BeginOffset>1409</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinden bir ses bunu telafi et demeye başlar</Text><BeginOffset>1442</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>çünkü içinden bir ses bunu telafi et demeye başlar</Text><BeginOffset>1436</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öbür tarafa da bir tane uydurursan iki hatan olur ve maç elinden gider</Text><BeginOffset>1488</BeginOffset><EndOffset>1558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>uydurursan</Text><BeginOffset>1512</BeginOffset><EndOffset>1522</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki hatan olur ve maç elinden gider</Text><BeginOffset>1523</BeginOffset><EndOffset>1558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öbür tarafa da bir tane uydurursan</Text><BeginOffset>1488</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1538</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki hatan olur</Text><BeginOffset>1523</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maç elinden gider</Text><BeginOffset>1541</BeginOffset><EndOffset>1558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öbür tarafa da bir tane uydurursan iki hatan olur ve maç elinden gider</Text><BeginOffset>1488</BeginOffset><EndOffset>1558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben gençliğimde bunu çok yaptım</Text><BeginOffset>1560</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>1593</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben gençliğimde bunu çok yaptım</Text><BeginOffset>1560</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka bir yol buldum</Text><BeginOffset>1603</BeginOffset><EndOffset>1623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonraları başka bir yol buldum</Text><BeginOffset>1593</BeginOffset><EndOffset>1623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyuncunun yanından geçerken kaçırmış olabilirim kardeşim diyorum</Text><BeginOffset>1625</BeginOffset><EndOffset>1689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>1644</BeginOffset><EndOffset>1652</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaçırmış olabilirim kardeşim diyorum</Text><BeginOffset>1653</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyuncunun yanından geçerken</Text><BeginOffset>1625</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Oyuncunun yanından geçerken kaçırmış olabilirim kardeşim diyorum</Text><BeginOffset>1625</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanır mısınız, bunu duyup da bağırmaya devam eden çıkmadı</Text><BeginOffset>1691</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>duyup da</Text><BeginOffset>1712</BeginOffset><EndOffset>1720</EndOffset></Span></Conn>
    <Arg1><Span><Text>bağırmaya devam eden çıkmadı</Text><BeginOffset>1721</BeginOffset><EndOffset>1749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnanır mısınız, bunu duyup</Text><BeginOffset>1691</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnanır mısınız, bunu duyup da bağırmaya devam eden çıkmadı</Text><BeginOffset>1691</BeginOffset><EndOffset>1749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şiddet haberleri çok geliyor son zamanlarda</Text><BeginOffset>1751</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şiddet haberleri çok geliyor son zamanlarda</Text><BeginOffset>1751</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin başınıza geldi mi</Text><BeginOffset>1796</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>1817</BeginOffset><EndOffset>1819</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geldi, altı sene önce bir yükselme maçında burnum kırıldı</Text><BeginOffset>1821</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin başınıza geldi mi</Text><BeginOffset>1796</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Geldi, altı sene önce bir yükselme maçında burnum kırıldı</Text><BeginOffset>1821</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarma gelinceye kadar iki yardımcımla soyunma odasında, kapıya dolabı dayayıp bekledik</Text><BeginOffset>1880</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1899</BeginOffset><EndOffset>1904</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki yardımcımla soyunma odasında, kapıya dolabı dayayıp bekledik</Text><BeginOffset>1905</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarma gelinceye</Text><BeginOffset>1880</BeginOffset><EndOffset>1898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dayayıp</Text><BeginOffset>1953</BeginOffset><EndOffset>1960</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledik</Text><BeginOffset>1961</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yardımcımla soyunma odasında, kapıya dolabı dayayıp</Text><BeginOffset>1905</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1971</BeginOffset><EndOffset>1976</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geldi, altı sene önce bir yükselme maçında burnum kırıldı. Jandarma gelinceye kadar iki yardımcımla soyunma odasında, kapıya dolabı dayayıp bekledik</Text><BeginOffset>1821</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl üzen büyüklerin maçı değil, on iki yaş maçları</Text><BeginOffset>1977</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fakat beni asıl üzen büyüklerin maçı değil, on iki yaş maçları</Text><BeginOffset>1971</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar pırıl pırıl, düşeni kaldırıyorlar, birbirinin bağcığını bağlıyorlar. Babalar ise kenarda kır ayağını diye bağırıyor</Text><BeginOffset>2035</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2121</BeginOffset><EndOffset>2124</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar pırıl pırıl, düşeni kaldırıyorlar, birbirinin bağcığını bağlıyorlar</Text><BeginOffset>2035</BeginOffset><EndOffset>2111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babalar</Text><BeginOffset>2113</BeginOffset><EndOffset>2120</EndOffset></Span><Span><Text>kenarda kır ayağını diye bağırıyor</Text><BeginOffset>2125</BeginOffset><EndOffset>2159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Babalar ise kenarda kır ayağını diye bağırıyor</Text><BeginOffset>2113</BeginOffset><EndOffset>2159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her biri oğlunu ailenin piyango bileti olarak görüyor</Text><BeginOffset>2161</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2216</BeginOffset><EndOffset>2225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babalar ise kenarda kır ayağını diye bağırıyor. Her biri oğlunu ailenin piyango bileti olarak görüyor</Text><BeginOffset>2113</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genç hakem tutamıyoruz</Text><BeginOffset>2226</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden genç hakem tutamıyoruz</Text><BeginOffset>2216</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl kursu otuz kişi bitirdi ve bunlardan sadece dokuzu devam ediyor</Text><BeginOffset>2250</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2284</BeginOffset><EndOffset>2286</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen yıl kursu otuz kişi bitirdi</Text><BeginOffset>2250</BeginOffset><EndOffset>2283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan sadece dokuzu devam ediyor</Text><BeginOffset>2287</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>ve bunlardan sadece dokuzu devam ediyor</Text><BeginOffset>2284</BeginOffset><EndOffset>2323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On sekiz yaşında çocuk, bir depo benzin parası bile etmeyen ücrete niye çeksin bunu</Text><BeginOffset>2325</BeginOffset><EndOffset>2408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden genç hakem tutamıyoruz. Geçen yıl kursu otuz kişi bitirdi ve bunlardan sadece dokuzu devam ediyor. On sekiz yaşında çocuk, bir depo benzin parası bile etmeyen ücrete niye çeksin bunu</Text><BeginOffset>2216</BeginOffset><EndOffset>2408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulüplere ciddi bir yaptırım gelmediği takdirde beş seneye köy maçına gönderecek adam bulamayacağız</Text><BeginOffset>2410</BeginOffset><EndOffset>2509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>2449</BeginOffset><EndOffset>2457</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş seneye köy maçına gönderecek adam bulamayacağız</Text><BeginOffset>2458</BeginOffset><EndOffset>2509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulüplere ciddi bir yaptırım gelmediği</Text><BeginOffset>2410</BeginOffset><EndOffset>2448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kulüplere ciddi bir yaptırım gelmediği takdirde beş seneye köy maçına gönderecek adam bulamayacağız</Text><BeginOffset>2410</BeginOffset><EndOffset>2509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce çaresi ne bunun</Text><BeginOffset>2511</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2524</BeginOffset><EndOffset>2526</EndOffset></Span></Conn>
    <Arg1><Span><Text>Para cezası işe yaramıyor, çünkü kulüplerin kasasında zaten para yok. Bizim ilçede bir antrenör arkadaş çok güzel bir şey denedi. En çok bağıran veliye antrenman maçında düdüğü veriyor, yirmi dakika sen yönet diyor</Text><BeginOffset>2534</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce çaresi ne bunun</Text><BeginOffset>2511</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2561</BeginOffset><EndOffset>2566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Para cezası işe yaramıyor</Text><BeginOffset>2534</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kulüplerin kasasında zaten para yok</Text><BeginOffset>2567</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Para cezası işe yaramıyor, çünkü kulüplerin kasasında zaten para yok</Text><BeginOffset>2534</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim ilçede bir antrenör arkadaş çok güzel bir şey denedi</Text><BeginOffset>2604</BeginOffset><EndOffset>2662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim ilçede bir antrenör arkadaş çok güzel bir şey denedi</Text><BeginOffset>2604</BeginOffset><EndOffset>2662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En çok bağıran veliye antrenman maçında düdüğü veriyor, yirmi dakika sen yönet diyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>En çok bağıran veliye antrenman maçında düdüğü veriyor, yirmi dakika sen yönet diyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam beşinci dakikada nefes nefese kalıyor, ofsaytı göremiyor, kendi oğlundan fırça yiyor</Text><BeginOffset>2750</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sayede">
    <Conn/>
    <Arg1><Span><Text>En çok bağıran veliye antrenman maçında düdüğü veriyor, yirmi dakika sen yönet diyor. Adam beşinci dakikada nefes nefese kalıyor, ofsaytı göremiyor, kendi oğlundan fırça yiyor</Text><BeginOffset>2664</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O takımın tribünü iki sezondur kütüphane gibi</Text><BeginOffset>2841</BeginOffset><EndOffset>2886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim ilçede bir antrenör arkadaş çok güzel bir şey denedi. En çok bağıran veliye antrenman maçında düdüğü veriyor, yirmi dakika sen yönet diyor. Adam beşinci dakikada nefes nefese kalıyor, ofsaytı göremiyor, kendi oğlundan fırça yiyor. O takımın tribünü iki sezondur kütüphane gibi</Text><BeginOffset>2604</BeginOffset><EndOffset>2886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu il temsilciliğine yazı olarak da verdim, ancak henüz bir cevap çıkmadı</Text><BeginOffset>2888</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>2938</BeginOffset><EndOffset>2943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bunu il temsilciliğine yazı olarak da verdim</Text><BeginOffset>2888</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz bir cevap çıkmadı</Text><BeginOffset>2944</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bunu il temsilciliğine yazı olarak da verdim, ancak henüz bir cevap çıkmadı</Text><BeginOffset>2888</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki siz neden bırakmıyorsunuz</Text><BeginOffset>2969</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2978</BeginOffset><EndOffset>2983</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilmiyorum ki, galiba maçı en güzel yerinden izlemeyi seviyorum</Text><BeginOffset>3038</BeginOffset><EndOffset>3101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki siz neden bırakmıyorsunuz</Text><BeginOffset>2969</BeginOffset><EndOffset>2999</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eee, onu hanım da her pazar soruyor</Text><BeginOffset>3001</BeginOffset><EndOffset>3036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilmiyorum ki, galiba maçı en güzel yerinden izlemeyi seviyorum</Text><BeginOffset>3038</BeginOffset><EndOffset>3101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Bilmiyorum ki, galiba maçı en güzel yerinden izlemeyi seviyorum</Text><BeginOffset>3038</BeginOffset><EndOffset>3101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazen bir zeytin işçisi otuz metreden öyle bir vuruyor ki düdük ağzımda kalakalıyorum</Text><BeginOffset>3103</BeginOffset><EndOffset>3188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>3141</BeginOffset><EndOffset>3145</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3158</BeginOffset><EndOffset>3160</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazen bir zeytin işçisi otuz metreden</Text><BeginOffset>3103</BeginOffset><EndOffset>3140</EndOffset></Span><Span><Text>bir vuruyor</Text><BeginOffset>3146</BeginOffset><EndOffset>3157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düdük ağzımda kalakalıyorum</Text><BeginOffset>3161</BeginOffset><EndOffset>3188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bazen bir zeytin işçisi otuz metreden öyle bir vuruyor ki düdük ağzımda kalakalıyorum</Text><BeginOffset>3103</BeginOffset><EndOffset>3188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamera yok, kayıt yok, o golü dünyada altmış kişi gördü ve en yakından ben gördüm</Text><BeginOffset>3190</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3246</BeginOffset><EndOffset>3248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kamera yok, kayıt yok, o golü dünyada altmış kişi gördü</Text><BeginOffset>3190</BeginOffset><EndOffset>3245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yakından ben gördüm</Text><BeginOffset>3249</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kamera yok, kayıt yok, o golü dünyada altmış kişi gördü ve en yakından ben gördüm</Text><BeginOffset>3190</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alkışlayamıyorsun tabii, ciddi ciddi orta noktayı gösteriyorsun</Text><BeginOffset>3273</BeginOffset><EndOffset>3336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Alkışlayamıyorsun tabii, ciddi ciddi orta noktayı gösteriyorsun</Text><BeginOffset>3273</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaş sınırına iki senem kaldı</Text><BeginOffset>3338</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaş sınırına iki senem kaldı</Text><BeginOffset>3338</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerim izin verdiği sürece çıkacağım</Text><BeginOffset>3368</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>3390</BeginOffset><EndOffset>3396</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkacağım</Text><BeginOffset>3397</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerim izin verdiği</Text><BeginOffset>3368</BeginOffset><EndOffset>3389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>Ondan sonra</Text><BeginOffset>3408</BeginOffset><EndOffset>3419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dizlerim izin verdiği sürece çıkacağım</Text><BeginOffset>3368</BeginOffset><EndOffset>3406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herhalde tel örgünün arkasına geçer, hakeme bağıranlara bağırırım</Text><BeginOffset>3420</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ondan sonra herhalde tel örgünün arkasına geçer, hakeme bağıranlara bağırırım</Text><BeginOffset>3408</BeginOffset><EndOffset>3485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocam, ağzınıza sağlık</Text><BeginOffset>3487</BeginOffset><EndOffset>3509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hocam, ağzınıza sağlık</Text><BeginOffset>3487</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu pazar nerede görevlisiniz</Text><BeginOffset>3511</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nerede</Text><BeginOffset>3520</BeginOffset><EndOffset>3526</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu söylemem yasak</Text><BeginOffset>3541</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu pazar nerede görevlisiniz</Text><BeginOffset>3511</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3561</BeginOffset><EndOffset>3564</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu söylemem yasak</Text><BeginOffset>3541</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmur varmış, gelecek olan çizmesini giysin</Text><BeginOffset>3565</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama yağmur varmış</Text><BeginOffset>3561</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelecek olan çizmesini giysin</Text><BeginOffset>3580</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
</Document>
