<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşındayken</Text><BeginOffset>33</BeginOffset><EndOffset>44</EndOffset></Span></Conn>
    <Arg1><Span><Text>babamın çalıştığı benzin istasyonunda bir işim vardı</Text><BeginOffset>45</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yaşındayken</Text><BeginOffset>27</BeginOffset><EndOffset>44</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dokuz yaşındayken babamın çalıştığı benzin istasyonunda bir işim vardı</Text><BeginOffset>27</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her sabah lambaların altındaki ölü güveleri süpürürdüm</Text><BeginOffset>99</BeginOffset><EndOffset>153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Her sabah lambaların altındaki ölü güveleri süpürürdüm</Text><BeginOffset>99</BeginOffset><EndOffset>153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazın bir kovayı doldurduğum olurdu</Text><BeginOffset>155</BeginOffset><EndOffset>190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yazın bir kovayı doldurduğum olurdu</Text><BeginOffset>155</BeginOffset><EndOffset>190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları avucum kadardı, bazılarının kanatlarında baykuş gözleri vardı</Text><BeginOffset>192</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bazıları avucum kadardı</Text><BeginOffset>192</BeginOffset><EndOffset>215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazılarının kanatlarında baykuş gözleri vardı</Text><BeginOffset>217</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bazıları avucum kadardı, bazılarının kanatlarında baykuş gözleri vardı</Text><BeginOffset>192</BeginOffset><EndOffset>262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl aynı istasyona uğradım ve kasadaki gence sabahları kaç güve süpürdüğünü sordum</Text><BeginOffset>264</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>297</BeginOffset><EndOffset>299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen yıl aynı istasyona uğradım</Text><BeginOffset>264</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasadaki gence sabahları kaç güve süpürdüğünü sordum</Text><BeginOffset>300</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>kasadaki gence sabahları kaç güve süpürdüğünü sordum</Text><BeginOffset>300</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bahsettiğimi anlamadı</Text><BeginOffset>354</BeginOffset><EndOffset>381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Neden bahsettiğimi anlamadı</Text><BeginOffset>354</BeginOffset><EndOffset>381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lambalar eskisinden çok daha parlaktı ama altlarındaki beton tertemizdi</Text><BeginOffset>383</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>421</BeginOffset><EndOffset>424</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lambalar eskisinden çok daha parlaktı</Text><BeginOffset>383</BeginOffset><EndOffset>420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altlarındaki beton tertemizdi</Text><BeginOffset>425</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lambalar eskisinden çok daha parlaktı ama altlarındaki beton tertemizdi</Text><BeginOffset>383</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, ne düşündüğünüzü biliyorum</Text><BeginOffset>456</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi, ne düşündüğünüzü biliyorum</Text><BeginOffset>456</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güveler kazaklarınızı yiyor ve onları pek özlemeyeceksiniz</Text><BeginOffset>491</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>519</BeginOffset><EndOffset>521</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güveler kazaklarınızı yiyor</Text><BeginOffset>491</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları pek özlemeyeceksiniz</Text><BeginOffset>522</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Güveler kazaklarınızı yiyor ve onları pek özlemeyeceksiniz</Text><BeginOffset>491</BeginOffset><EndOffset>549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müvekkillerim adına bir açıklama yapmama izin verin</Text><BeginOffset>551</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Müvekkillerim adına bir açıklama yapmama izin verin</Text><BeginOffset>551</BeginOffset><EndOffset>602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada yüz binden fazla güve türü var ve bunlardan yalnızca bir avuç kadarı gardırobunuzla ilgileniyor</Text><BeginOffset>604</BeginOffset><EndOffset>707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>643</BeginOffset><EndOffset>645</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yüz binden fazla güve türü var</Text><BeginOffset>604</BeginOffset><EndOffset>642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan yalnızca bir avuç kadarı gardırobunuzla ilgileniyor</Text><BeginOffset>646</BeginOffset><EndOffset>707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>bunlardan yalnızca bir avuç kadarı gardırobunuzla ilgileniyor</Text><BeginOffset>646</BeginOffset><EndOffset>707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanı, siz uyurken çiçekten çiçeğe polen taşıyor</Text><BeginOffset>709</BeginOffset><EndOffset>763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>726</BeginOffset><EndOffset>733</EndOffset></Span></Conn>
    <Arg1><Span><Text>çiçekten çiçeğe polen taşıyor</Text><BeginOffset>734</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz uyurken</Text><BeginOffset>722</BeginOffset><EndOffset>733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>765</BeginOffset><EndOffset>769</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanı, siz uyurken çiçekten çiçeğe polen taşıyor</Text><BeginOffset>709</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arıların gündüz yaptığı işi yapıyorlar</Text><BeginOffset>770</BeginOffset><EndOffset>808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Sadece</Text><BeginOffset>810</BeginOffset><EndOffset>816</EndOffset></Span></Conn>
    <Arg1><Span><Text>arıların gündüz yaptığı işi yapıyorlar</Text><BeginOffset>770</BeginOffset><EndOffset>808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>halkla ilişkiler bölümleri çok daha kötü</Text><BeginOffset>817</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Aynı zamanda</Text><BeginOffset>872</BeginOffset><EndOffset>884</EndOffset></Span></Conn>
    <Arg1><Span><Text>arıların gündüz yaptığı işi yapıyorlar</Text><BeginOffset>770</BeginOffset><EndOffset>808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse herkesin akşam yemeği onlar</Text><BeginOffset>885</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>halkla ilişkiler bölümleri çok daha kötü</Text><BeginOffset>817</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse herkesin akşam yemeği onlar</Text><BeginOffset>885</BeginOffset><EndOffset>922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>924</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>neredeyse herkesin akşam yemeği onlar</Text><BeginOffset>885</BeginOffset><EndOffset>922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahçenizdeki bir çift baştankara, yavrularını uçurana kadar yuvaya binlerce tırtıl taşımak zorunda</Text><BeginOffset>932</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>986</BeginOffset><EndOffset>991</EndOffset></Span></Conn>
    <Arg1><Span><Text>yuvaya binlerce tırtıl taşımak zorunda</Text><BeginOffset>992</BeginOffset><EndOffset>1030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavrularını uçurana</Text><BeginOffset>966</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bahçenizdeki bir çift baştankara, yavrularını uçurana kadar yuvaya binlerce tırtıl taşımak zorunda</Text><BeginOffset>932</BeginOffset><EndOffset>1030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu hayvanlar lambalarda ne buluyor</Text><BeginOffset>1032</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1061</BeginOffset><EndOffset>1063</EndOffset></Span></Conn>
    <Arg1><Span><Text>Görünüşe göre hiçbir şey</Text><BeginOffset>1073</BeginOffset><EndOffset>1097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu hayvanlar lambalarda ne buluyor</Text><BeginOffset>1032</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Görünüşe göre hiçbir şey</Text><BeginOffset>1073</BeginOffset><EndOffset>1097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işığı sevdiklerini sanırız, oysa büyük ihtimalle sadece yönlerini şaşırıyorlar</Text><BeginOffset>1099</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>oysa</Text><BeginOffset>1127</BeginOffset><EndOffset>1131</EndOffset></Span></Conn>
    <Arg1><Span><Text>Işığı sevdiklerini sanırız</Text><BeginOffset>1099</BeginOffset><EndOffset>1125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük ihtimalle sadece yönlerini şaşırıyorlar</Text><BeginOffset>1132</BeginOffset><EndOffset>1177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>büyük ihtimalle sadece yönlerini şaşırıyorlar</Text><BeginOffset>1132</BeginOffset><EndOffset>1177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Milyonlarca yıl boyunca gecenin en aydınlık yeri gökyüzüydü</Text><BeginOffset>1179</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Milyonlarca yıl boyunca gecenin en aydınlık yeri gökyüzüydü</Text><BeginOffset>1179</BeginOffset><EndOffset>1238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırtınızı aydınlığa verdiğiniz sürece düz uçuyordunuz</Text><BeginOffset>1240</BeginOffset><EndOffset>1293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>1271</BeginOffset><EndOffset>1277</EndOffset></Span></Conn>
    <Arg1><Span><Text>düz uçuyordunuz</Text><BeginOffset>1278</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırtınızı aydınlığa verdiğiniz</Text><BeginOffset>1240</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sırtınızı aydınlığa verdiğiniz sürece düz uçuyordunuz</Text><BeginOffset>1240</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mükemmel bir kuraldı</Text><BeginOffset>1295</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1317</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Milyonlarca yıl boyunca gecenin en aydınlık yeri gökyüzüydü. Sırtınızı aydınlığa verdiğiniz sürece düz uçuyordunuz. Mükemmel bir kuraldı</Text><BeginOffset>1179</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz geldik ve gökyüzünden bir parçayı bir direğin ucuna taktık</Text><BeginOffset>1323</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1334</BeginOffset><EndOffset>1336</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz geldik</Text><BeginOffset>1323</BeginOffset><EndOffset>1333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gökyüzünden bir parçayı bir direğin ucuna taktık</Text><BeginOffset>1337</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>gökyüzünden bir parçayı bir direğin ucuna taktık</Text><BeginOffset>1337</BeginOffset><EndOffset>1385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zavallı hayvan kurala uymaya çalıştıkça direğin etrafında dönüyor</Text><BeginOffset>1387</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalıştıkça</Text><BeginOffset>1416</BeginOffset><EndOffset>1426</EndOffset></Span></Conn>
    <Arg1><Span><Text>direğin etrafında dönüyor</Text><BeginOffset>1427</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurala uymaya çalıştıkça</Text><BeginOffset>1402</BeginOffset><EndOffset>1426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Zavallı hayvan kurala uymaya çalıştıkça direğin etrafında dönüyor</Text><BeginOffset>1387</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne karnını doyurabiliyor ne de bir eş bulabiliyor</Text><BeginOffset>1454</BeginOffset><EndOffset>1503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>1454</BeginOffset><EndOffset>1456</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1479</BeginOffset><EndOffset>1484</EndOffset></Span></Conn>
    <Arg1><Span><Text>karnını doyurabiliyor</Text><BeginOffset>1457</BeginOffset><EndOffset>1478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir eş bulabiliyor</Text><BeginOffset>1485</BeginOffset><EndOffset>1503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1505</BeginOffset><EndOffset>1507</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne karnını doyurabiliyor ne de bir eş bulabiliyor</Text><BeginOffset>1454</BeginOffset><EndOffset>1503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı türlerin bütün yetişkin hayatı beş geceden ibaret</Text><BeginOffset>1508</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>bazı türlerin bütün yetişkin hayatı beş geceden ibaret</Text><BeginOffset>1508</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun ne kadar önemli olduğunu ölçmek istiyordum, bu yüzden biraz tuhaf bir şey yaptım</Text><BeginOffset>1564</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu yüzden</Text><BeginOffset>1614</BeginOffset><EndOffset>1623</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun ne kadar önemli olduğunu ölçmek istiyordum</Text><BeginOffset>1564</BeginOffset><EndOffset>1612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz tuhaf bir şey yaptım</Text><BeginOffset>1624</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bu yüzden biraz tuhaf bir şey yaptım</Text><BeginOffset>1614</BeginOffset><EndOffset>1650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On sekiz sokak lambası satın alıp onları hiç ışık görmemiş çayırların ortasına diktim</Text><BeginOffset>1652</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1681</BeginOffset><EndOffset>1685</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları hiç ışık görmemiş çayırların ortasına diktim</Text><BeginOffset>1686</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On sekiz sokak lambası satın alıp</Text><BeginOffset>1652</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On sekiz sokak lambası satın alıp onları hiç ışık görmemiş çayırların ortasına diktim</Text><BeginOffset>1652</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol yok, ev yok, sadece inekler ve lambalar</Text><BeginOffset>1739</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>On sekiz sokak lambası satın alıp onları hiç ışık görmemiş çayırların ortasına diktim. Yol yok, ev yok, sadece inekler ve lambalar</Text><BeginOffset>1652</BeginOffset><EndOffset>1782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçiler aklımı kaçırdığımdan emindi</Text><BeginOffset>1784</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çiftçiler aklımı kaçırdığımdan emindi</Text><BeginOffset>1784</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lambaların üçte biri beyaz yanıyordu, üçte biri kehribar rengiydi, kalanlar ise hiç yanmıyordu</Text><BeginOffset>1823</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Lambaların üçte biri beyaz yanıyordu</Text><BeginOffset>1823</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçte biri kehribar rengiydi</Text><BeginOffset>1861</BeginOffset><EndOffset>1888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1899</BeginOffset><EndOffset>1902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lambaların üçte biri beyaz yanıyordu, üçte biri kehribar rengiydi</Text><BeginOffset>1823</BeginOffset><EndOffset>1888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalanlar</Text><BeginOffset>1890</BeginOffset><EndOffset>1898</EndOffset></Span><Span><Text>hiç yanmıyordu</Text><BeginOffset>1903</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Lambaların üçte biri beyaz yanıyordu, üçte biri kehribar rengiydi, kalanlar ise hiç yanmıyordu</Text><BeginOffset>1823</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yaz boyunca öğrencilerimle birlikte dizlerimizin üzerinde emekleyerek tırtıl saydık</Text><BeginOffset>1919</BeginOffset><EndOffset>2007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>emekleyerek</Text><BeginOffset>1982</BeginOffset><EndOffset>1993</EndOffset></Span></Conn>
    <Arg1><Span><Text>tırtıl saydık</Text><BeginOffset>1994</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yaz boyunca öğrencilerimle birlikte dizlerimizin üzerinde emekleyerek</Text><BeginOffset>1919</BeginOffset><EndOffset>1993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dört yaz boyunca öğrencilerimle birlikte dizlerimizin üzerinde emekleyerek tırtıl saydık</Text><BeginOffset>1919</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilimin göz kamaştırıcı bir meslek olduğunu söyleyen olursa ona inanmayın</Text><BeginOffset>2009</BeginOffset><EndOffset>2082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>2062</BeginOffset><EndOffset>2068</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona inanmayın</Text><BeginOffset>2069</BeginOffset><EndOffset>2082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilimin göz kamaştırıcı bir meslek olduğunu söyleyen olursa</Text><BeginOffset>2009</BeginOffset><EndOffset>2068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2084</BeginOffset><EndOffset>2086</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yaz boyunca öğrencilerimle birlikte dizlerimizin üzerinde emekleyerek tırtıl saydık</Text><BeginOffset>1919</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte bulduğumuz şey</Text><BeginOffset>2087</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bilimin göz kamaştırıcı bir meslek olduğunu söyleyen olursa ona inanmayın</Text><BeginOffset>2009</BeginOffset><EndOffset>2082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte bulduğumuz şey</Text><BeginOffset>2087</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>işte bulduğumuz şey</Text><BeginOffset>2087</BeginOffset><EndOffset>2106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyaz lambaların çevresinde tırtıl sayısı neredeyse yarıya düşmüştü</Text><BeginOffset>2108</BeginOffset><EndOffset>2175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beyaz lambaların çevresinde tırtıl sayısı neredeyse yarıya düşmüştü</Text><BeginOffset>2108</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu az çok bekliyorduk</Text><BeginOffset>2177</BeginOffset><EndOffset>2200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2202</BeginOffset><EndOffset>2205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu az çok bekliyorduk</Text><BeginOffset>2177</BeginOffset><EndOffset>2200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizi asıl şaşırtan bitkiler oldu</Text><BeginOffset>2206</BeginOffset><EndOffset>2238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bizi asıl şaşırtan bitkiler oldu</Text><BeginOffset>2206</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz arılar her zamanki gibi geldiği halde o çayırlardaki çiçekler daha az tohum veriyordu</Text><BeginOffset>2240</BeginOffset><EndOffset>2332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2279</BeginOffset><EndOffset>2284</EndOffset></Span></Conn>
    <Arg1><Span><Text>o çayırlardaki çiçekler daha az tohum veriyordu</Text><BeginOffset>2285</BeginOffset><EndOffset>2332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz arılar her zamanki gibi geldiği</Text><BeginOffset>2240</BeginOffset><EndOffset>2278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gündüz arılar her zamanki gibi geldiği halde o çayırlardaki çiçekler daha az tohum veriyordu</Text><BeginOffset>2240</BeginOffset><EndOffset>2332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece vardiyasının bıraktığı açığı kimse kapatamıyordu</Text><BeginOffset>2334</BeginOffset><EndOffset>2387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>2389</BeginOffset><EndOffset>2406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beyaz lambaların çevresinde tırtıl sayısı neredeyse yarıya düşmüştü. Bunu az çok bekliyorduk. Ama bizi asıl şaşırtan bitkiler oldu. Gündüz arılar her zamanki gibi geldiği halde o çayırlardaki çiçekler daha az tohum veriyordu. Gece vardiyasının bıraktığı açığı kimse kapatamıyordu</Text><BeginOffset>2108</BeginOffset><EndOffset>2387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir ampul, hiçbir şeye dokunmadan bir çayırın geleceğini değiştiriyordu</Text><BeginOffset>2408</BeginOffset><EndOffset>2483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>2435</BeginOffset><EndOffset>2445</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir çayırın geleceğini değiştiriyordu</Text><BeginOffset>2446</BeginOffset><EndOffset>2483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şeye dokunmadan</Text><BeginOffset>2423</BeginOffset><EndOffset>2445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, tek bir ampul, hiçbir şeye dokunmadan bir çayırın geleceğini değiştiriyordu</Text><BeginOffset>2389</BeginOffset><EndOffset>2483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kehribar lambaların altında da kayıp vardı, fakat çok daha küçüktü</Text><BeginOffset>2485</BeginOffset><EndOffset>2551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Beyaz lambaların çevresinde tırtıl sayısı neredeyse yarıya düşmüştü</Text><BeginOffset>2108</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kehribar lambaların altında da kayıp vardı</Text><BeginOffset>2485</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2529</BeginOffset><EndOffset>2534</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kehribar lambaların altında da kayıp vardı</Text><BeginOffset>2485</BeginOffset><EndOffset>2527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok daha küçüktü</Text><BeginOffset>2535</BeginOffset><EndOffset>2551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kehribar lambaların altında da kayıp vardı, fakat çok daha küçüktü</Text><BeginOffset>2485</BeginOffset><EndOffset>2551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları yaşadığım kasabanın meclisinde anlattığımda arka sıradan bir kadın ayağa kalktı</Text><BeginOffset>2553</BeginOffset><EndOffset>2645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlattığımda</Text><BeginOffset>2597</BeginOffset><EndOffset>2609</EndOffset></Span></Conn>
    <Arg1><Span><Text>arka sıradan bir kadın ayağa kalktı</Text><BeginOffset>2610</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları yaşadığım kasabanın meclisinde anlattığımda</Text><BeginOffset>2553</BeginOffset><EndOffset>2609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>arka sıradan bir kadın ayağa kalktı</Text><BeginOffset>2610</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşireydi ve eve gece ikide yürüyerek dönüyordu</Text><BeginOffset>2647</BeginOffset><EndOffset>2695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2658</BeginOffset><EndOffset>2660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hemşireydi</Text><BeginOffset>2647</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve gece ikide yürüyerek dönüyordu</Text><BeginOffset>2661</BeginOffset><EndOffset>2695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yürüyerek</Text><BeginOffset>2676</BeginOffset><EndOffset>2685</EndOffset></Span></Conn>
    <Arg1><Span><Text>dönüyordu</Text><BeginOffset>2686</BeginOffset><EndOffset>2695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eve gece ikide yürüyerek</Text><BeginOffset>2661</BeginOffset><EndOffset>2685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hemşireydi ve eve gece ikide yürüyerek dönüyordu</Text><BeginOffset>2647</BeginOffset><EndOffset>2695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güveleriniz için üzgünüm ama ben önümü görmek istiyorum," dedi</Text><BeginOffset>2698</BeginOffset><EndOffset>2760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2723</BeginOffset><EndOffset>2726</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güveleriniz için üzgünüm</Text><BeginOffset>2698</BeginOffset><EndOffset>2722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben önümü görmek istiyorum</Text><BeginOffset>2727</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2762</BeginOffset><EndOffset>2764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güveleriniz için üzgünüm ama ben önümü görmek istiyorum," dedi</Text><BeginOffset>2698</BeginOffset><EndOffset>2760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamamen haklıydı</Text><BeginOffset>2765</BeginOffset><EndOffset>2781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2787</BeginOffset><EndOffset>2789</EndOffset></Span></Conn>
    <Arg1><Span><Text>tamamen haklıydı</Text><BeginOffset>2765</BeginOffset><EndOffset>2781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2783</BeginOffset><EndOffset>2786</EndOffset></Span><Span><Text>ona birlikte yürümeyi teklif ettim</Text><BeginOffset>2790</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben de ona birlikte yürümeyi teklif ettim</Text><BeginOffset>2783</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece fark ettik ki ışığın çoğu kaldırıma hiç ulaşmıyor</Text><BeginOffset>2826</BeginOffset><EndOffset>2882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>O gece fark ettik ki ışığın çoğu kaldırıma hiç ulaşmıyor</Text><BeginOffset>2826</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağaçların tepesine, yatak odalarına ve doğrudan gözlerimizin içine gidiyor</Text><BeginOffset>2884</BeginOffset><EndOffset>2958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2960</BeginOffset><EndOffset>2967</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağaçların tepesine, yatak odalarına ve doğrudan gözlerimizin içine gidiyor</Text><BeginOffset>2884</BeginOffset><EndOffset>2958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lambalar gözümüzü öyle alıyordu ki iki direk arasında duran birini seçemiyorduk</Text><BeginOffset>2968</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>3000</BeginOffset><EndOffset>3002</EndOffset></Span></Conn>
    <Arg1><Span><Text>lambalar gözümüzü öyle alıyordu</Text><BeginOffset>2968</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki direk arasında duran birini seçemiyorduk</Text><BeginOffset>3003</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>3049</BeginOffset><EndOffset>3056</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gece fark ettik ki ışığın çoğu kaldırıma hiç ulaşmıyor. Ağaçların tepesine, yatak odalarına ve doğrudan gözlerimizin içine gidiyor. Aslında lambalar gözümüzü öyle alıyordu ki iki direk arasında duran birini seçemiyorduk</Text><BeginOffset>2826</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasaba üç basit şey yaptı</Text><BeginOffset>3057</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kasaba üç basit şey yaptı</Text><BeginOffset>3057</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işık yalnızca yere düşsün diye lambalara şapka taktı. Ampulleri kehribar rengine çevirdi. Bir de gece yarısından sonra parlaklığı yarıya indirdi</Text><BeginOffset>3084</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>3110</BeginOffset><EndOffset>3114</EndOffset></Span></Conn>
    <Arg1><Span><Text>lambalara şapka taktı</Text><BeginOffset>3115</BeginOffset><EndOffset>3136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işık yalnızca yere düşsün</Text><BeginOffset>3084</BeginOffset><EndOffset>3109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Işık yalnızca yere düşsün diye lambalara şapka taktı</Text><BeginOffset>3084</BeginOffset><EndOffset>3136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ampulleri kehribar rengine çevirdi</Text><BeginOffset>3138</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3174</BeginOffset><EndOffset>3180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ampulleri kehribar rengine çevirdi</Text><BeginOffset>3138</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece yarısından sonra parlaklığı yarıya indirdi</Text><BeginOffset>3181</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Altı ay sonra</Text><BeginOffset>3230</BeginOffset><EndOffset>3243</EndOffset></Span></Conn>
    <Arg1><Span><Text>Işık yalnızca yere düşsün diye lambalara şapka taktı. Ampulleri kehribar rengine çevirdi. Bir de gece yarısından sonra parlaklığı yarıya indirdi</Text><BeginOffset>3084</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir anket yaptık</Text><BeginOffset>3244</BeginOffset><EndOffset>3260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3261</BeginOffset><EndOffset>3263</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir anket yaptık</Text><BeginOffset>3244</BeginOffset><EndOffset>3260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların çoğu değişikliği fark etmemişti bile</Text><BeginOffset>3264</BeginOffset><EndOffset>3311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="ALTLEX">
    <Conn><Span><Text>Tek istisna</Text><BeginOffset>3313</BeginOffset><EndOffset>3324</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanların çoğu değişikliği fark etmemişti bile</Text><BeginOffset>3264</BeginOffset><EndOffset>3311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elektrik faturasını ödeyen muhasebeciydi</Text><BeginOffset>3326</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tek istisna, elektrik faturasını ödeyen muhasebeciydi</Text><BeginOffset>3313</BeginOffset><EndOffset>3366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çevre sorunları üzerinde çalışmak çoğu zaman moral bozucudur</Text><BeginOffset>3368</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Çevre sorunları üzerinde çalışmak çoğu zaman moral bozucudur</Text><BeginOffset>3368</BeginOffset><EndOffset>3428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Plastik üretmeyi bugün bıraksak bile okyanuslar yüzyıllarca kirli kalacak</Text><BeginOffset>3430</BeginOffset><EndOffset>3503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>bıraksak bile</Text><BeginOffset>3453</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>okyanuslar yüzyıllarca kirli kalacak</Text><BeginOffset>3467</BeginOffset><EndOffset>3503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Plastik üretmeyi bugün bıraksak</Text><BeginOffset>3430</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3510</BeginOffset><EndOffset>3513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Plastik üretmeyi bugün bıraksak bile okyanuslar yüzyıllarca kirli kalacak</Text><BeginOffset>3430</BeginOffset><EndOffset>3503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işık</Text><BeginOffset>3505</BeginOffset><EndOffset>3509</EndOffset></Span><Span><Text>farklı</Text><BeginOffset>3514</BeginOffset><EndOffset>3520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Işık ise farklı</Text><BeginOffset>3505</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğmeye bastığınız anda yok oluyor</Text><BeginOffset>3522</BeginOffset><EndOffset>3556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anda</Text><BeginOffset>3541</BeginOffset><EndOffset>3545</EndOffset></Span></Conn>
    <Arg1><Span><Text>yok oluyor</Text><BeginOffset>3546</BeginOffset><EndOffset>3556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğmeye bastığınız</Text><BeginOffset>3522</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Düğmeye bastığınız anda yok oluyor</Text><BeginOffset>3522</BeginOffset><EndOffset>3556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye ne bir tortu ne de bir atık kalıyor</Text><BeginOffset>3558</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Düğmeye bastığınız anda yok oluyor. Geriye ne bir tortu ne de bir atık kalıyor</Text><BeginOffset>3522</BeginOffset><EndOffset>3600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğim kadarıyla, ışık hızında temizleyebileceğimiz tek kirlilik bu</Text><BeginOffset>3602</BeginOffset><EndOffset>3671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>3673</BeginOffset><EndOffset>3680</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bildiğim kadarıyla, ışık hızında temizleyebileceğimiz tek kirlilik bu</Text><BeginOffset>3602</BeginOffset><EndOffset>3671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu gece yatmadan önce balkonunuzdaki lambayı söndürün</Text><BeginOffset>3681</BeginOffset><EndOffset>3734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3698</BeginOffset><EndOffset>3702</EndOffset></Span></Conn>
    <Arg1><Span><Text>balkonunuzdaki lambayı söndürün</Text><BeginOffset>3703</BeginOffset><EndOffset>3734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu gece yatmadan</Text><BeginOffset>3681</BeginOffset><EndOffset>3697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu gece yatmadan önce balkonunuzdaki lambayı söndürün</Text><BeginOffset>3681</BeginOffset><EndOffset>3734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarıda birinin sadece beş gecesi var ve yetişmesi gereken bir randevusu olabilir</Text><BeginOffset>3736</BeginOffset><EndOffset>3818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3775</BeginOffset><EndOffset>3777</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dışarıda birinin sadece beş gecesi var</Text><BeginOffset>3736</BeginOffset><EndOffset>3774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yetişmesi gereken bir randevusu olabilir</Text><BeginOffset>3778</BeginOffset><EndOffset>3818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dışarıda birinin sadece beş gecesi var ve yetişmesi gereken bir randevusu olabilir</Text><BeginOffset>3736</BeginOffset><EndOffset>3818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3820</BeginOffset><EndOffset>3831</EndOffset></Span></Arg2>
  </Relation>
</Document>
