<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elimde tuttuğum bu kartlarda konuşmamın notları var</Text><BeginOffset>34</BeginOffset><EndOffset>85</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu size söylüyorum, çünkü altı yıl öncesine kadar bu kartlar benim için üzerinde karıncalar olan beyaz kâğıt parçalarından başka bir şey olmazdı</Text><BeginOffset>87</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>109</BeginOffset><EndOffset>114</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu size söylüyorum</Text><BeginOffset>87</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yıl öncesine kadar bu kartlar benim için üzerinde karıncalar olan beyaz kâğıt parçalarından başka bir şey olmazdı</Text><BeginOffset>115</BeginOffset><EndOffset>233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>çünkü altı yıl öncesine kadar bu kartlar benim için üzerinde karıncalar olan beyaz kâğıt parçalarından başka bir şey olmazdı</Text><BeginOffset>109</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben iki çocuk büyüttüm, otuz yıl boyunca vergimi ödedim ve on dört kişinin çalıştığı bir çatı tamir şirketi kurdum</Text><BeginOffset>235</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben iki çocuk büyüttüm</Text><BeginOffset>235</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz yıl boyunca vergimi ödedim</Text><BeginOffset>259</BeginOffset><EndOffset>290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>291</BeginOffset><EndOffset>293</EndOffset></Span></Conn>
    <Arg1><Span><Text>otuz yıl boyunca vergimi ödedim</Text><BeginOffset>259</BeginOffset><EndOffset>290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört kişinin çalıştığı bir çatı tamir şirketi kurdum</Text><BeginOffset>294</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>351</BeginOffset><EndOffset>353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben iki çocuk büyüttüm, otuz yıl boyunca vergimi ödedim ve on dört kişinin çalıştığı bir çatı tamir şirketi kurdum</Text><BeginOffset>235</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bunları kendi sokağımın tabelasını okuyamadan yaptım</Text><BeginOffset>354</BeginOffset><EndOffset>412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>okuyamadan</Text><BeginOffset>395</BeginOffset><EndOffset>405</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaptım</Text><BeginOffset>406</BeginOffset><EndOffset>412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve bütün bunları kendi sokağımın tabelasını okuyamadan</Text><BeginOffset>351</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bütün bunları kendi sokağımın tabelasını okuyamadan yaptım</Text><BeginOffset>351</BeginOffset><EndOffset>412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bunu duyunca hep aynı şeyi merak ediyorlar: Böyle bir şey nasıl olabilir</Text><BeginOffset>414</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>428</BeginOffset><EndOffset>435</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep aynı şeyi merak ediyorlar: Böyle bir şey nasıl olabilir</Text><BeginOffset>436</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu duyunca</Text><BeginOffset>423</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>481</BeginOffset><EndOffset>486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok sessiz bir şekilde oluyor</Text><BeginOffset>497</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hep aynı şeyi merak ediyorlar: Böyle bir şey nasıl olabilir</Text><BeginOffset>436</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çok sessiz bir şekilde oluyor</Text><BeginOffset>497</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam mevsimlik işçi olduğu için biz sürekli taşınıyorduk ve ben on yaşıma kadar yedi farklı okula gittim</Text><BeginOffset>528</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>556</BeginOffset><EndOffset>560</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz sürekli taşınıyorduk</Text><BeginOffset>561</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam mevsimlik işçi olduğu</Text><BeginOffset>528</BeginOffset><EndOffset>555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>586</BeginOffset><EndOffset>588</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam mevsimlik işçi olduğu için biz sürekli taşınıyorduk</Text><BeginOffset>528</BeginOffset><EndOffset>585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben on yaşıma kadar yedi farklı okula gittim</Text><BeginOffset>589</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ve ben on yaşıma kadar yedi farklı okula gittim</Text><BeginOffset>586</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yeni öğretmen, harfleri bir önceki öğretmenin öğretmiş olduğunu varsaydı</Text><BeginOffset>635</BeginOffset><EndOffset>711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Her yeni öğretmen, harfleri bir önceki öğretmenin öğretmiş olduğunu varsaydı</Text><BeginOffset>635</BeginOffset><EndOffset>711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben iri, uslu ve arka sırada oturan bir çocuktum</Text><BeginOffset>713</BeginOffset><EndOffset>761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben iri, uslu ve arka sırada oturan bir çocuktum</Text><BeginOffset>713</BeginOffset><EndOffset>761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sobaya odun taşırdım, kimseye sorun çıkarmazdım</Text><BeginOffset>763</BeginOffset><EndOffset>810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sobaya odun taşırdım</Text><BeginOffset>763</BeginOffset><EndOffset>783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseye sorun çıkarmazdım</Text><BeginOffset>785</BeginOffset><EndOffset>810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>812</BeginOffset><EndOffset>821</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben iri, uslu ve arka sırada oturan bir çocuktum. Sobaya odun taşırdım, kimseye sorun çıkarmazdım</Text><BeginOffset>713</BeginOffset><EndOffset>810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her haziranda beni bir üst sınıfa geçirdiler</Text><BeginOffset>822</BeginOffset><EndOffset>866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden her haziranda beni bir üst sınıfa geçirdiler</Text><BeginOffset>812</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yaşında bir çatıya çıktım ve orada kimsenin bana bir şey okutmadığını keşfettim</Text><BeginOffset>868</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>902</BeginOffset><EndOffset>904</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört yaşında bir çatıya çıktım</Text><BeginOffset>868</BeginOffset><EndOffset>901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada kimsenin bana bir şey okutmadığını keşfettim</Text><BeginOffset>905</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>On dört yaşında bir çatıya çıktım ve orada kimsenin bana bir şey okutmadığını keşfettim</Text><BeginOffset>868</BeginOffset><EndOffset>955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyamayan insanların tembel veya aptal olduğunu düşünüyorsanız, size bunun ne kadar çok iş olduğunu anlatayım</Text><BeginOffset>957</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>düşünüyorsanız</Text><BeginOffset>1006</BeginOffset><EndOffset>1020</EndOffset></Span></Conn>
    <Arg1><Span><Text>size bunun ne kadar çok iş olduğunu anlatayım</Text><BeginOffset>1022</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuyamayan insanların tembel veya aptal olduğunu düşünüyorsanız</Text><BeginOffset>957</BeginOffset><EndOffset>1020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>size bunun ne kadar çok iş olduğunu anlatayım</Text><BeginOffset>1022</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlerim mükemmel görüyordu, ama kırk yıl boyunca her gün gözlüğümü evde unuttum</Text><BeginOffset>1069</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1098</BeginOffset><EndOffset>1101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gözlerim mükemmel görüyordu</Text><BeginOffset>1069</BeginOffset><EndOffset>1096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk yıl boyunca her gün gözlüğümü evde unuttum</Text><BeginOffset>1102</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gözlerim mükemmel görüyordu, ama kırk yıl boyunca her gün gözlüğümü evde unuttum</Text><BeginOffset>1069</BeginOffset><EndOffset>1149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoranlarda en son sipariş verip "Ben de aynısından alayım" derdim</Text><BeginOffset>1164</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>verip</Text><BeginOffset>1193</BeginOffset><EndOffset>1198</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de aynısından alayım" derdim</Text><BeginOffset>1200</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoranlarda en son sipariş verip</Text><BeginOffset>1164</BeginOffset><EndOffset>1198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>1234</BeginOffset><EndOffset>1244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Restoranlarda en son sipariş verip "Ben de aynısından alayım" derdim</Text><BeginOffset>1164</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatım boyunca nefret ettiğim çok fazla karaciğer yedim</Text><BeginOffset>1245</BeginOffset><EndOffset>1301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Restoranlarda en son sipariş verip "Ben de aynısından alayım" derdim. Bu şekilde hayatım boyunca nefret ettiğim çok fazla karaciğer yedim</Text><BeginOffset>1164</BeginOffset><EndOffset>1301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaya gitmeden hemen önce sağ elimi bir bandajla sarardım, böylece formu memur doldururdu</Text><BeginOffset>1303</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>hemen önce</Text><BeginOffset>1320</BeginOffset><EndOffset>1330</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağ elimi bir bandajla sarardım</Text><BeginOffset>1331</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaya gitmeden</Text><BeginOffset>1303</BeginOffset><EndOffset>1319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>1364</BeginOffset><EndOffset>1371</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağ elimi bir bandajla sarardım</Text><BeginOffset>1331</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>formu memur doldururdu</Text><BeginOffset>1372</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bankaya gitmeden hemen önce sağ elimi bir bandajla sarardım, böylece formu memur doldururdu</Text><BeginOffset>1303</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirdeki dört yüz müşterinin adresini, telefon numarasını ve borcunu kafamda taşıyordum</Text><BeginOffset>1396</BeginOffset><EndOffset>1484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Gözlerim mükemmel görüyordu, ama kırk yıl boyunca her gün gözlüğümü evde unuttum. (Gülüşmeler) Restoranlarda en son sipariş verip "Ben de aynısından alayım" derdim. Bu şekilde hayatım boyunca nefret ettiğim çok fazla karaciğer yedim. Bankaya gitmeden hemen önce sağ elimi bir bandajla sarardım, böylece formu memur doldururdu. Şehirdeki dört yüz müşterinin adresini, telefon numarasını ve borcunu kafamda taşıyordum</Text><BeginOffset>1069</BeginOffset><EndOffset>1484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hiç bitmeyen ve hiç kimsenin alkışlamadığı bir tiyatro oyununda başrol oynamak gibiydi</Text><BeginOffset>1486</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1503</BeginOffset><EndOffset>1505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, hiç bitmeyen</Text><BeginOffset>1486</BeginOffset><EndOffset>1502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimsenin alkışlamadığı bir tiyatro oyununda başrol oynamak gibiydi</Text><BeginOffset>1506</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, hiç bitmeyen ve hiç kimsenin alkışlamadığı bir tiyatro oyununda başrol oynamak gibiydi</Text><BeginOffset>1486</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sırrımı bilen tek kişi karımdı</Text><BeginOffset>1578</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sırrımı bilen tek kişi karımdı</Text><BeginOffset>1578</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sözleşmeleri geceleri mutfakta bana o okur, ben de ertesi gün toplantıda sayfaları doğru yerlerde çevirirdim</Text><BeginOffset>1610</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1658</BeginOffset><EndOffset>1660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sözleşmeleri geceleri mutfakta bana o okur</Text><BeginOffset>1610</BeginOffset><EndOffset>1652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>1654</BeginOffset><EndOffset>1657</EndOffset></Span><Span><Text>ertesi gün toplantıda sayfaları doğru yerlerde çevirirdim</Text><BeginOffset>1661</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Sırrımı bilen tek kişi karımdı</Text><BeginOffset>1578</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklarımız bile bilmiyordu</Text><BeginOffset>1720</BeginOffset><EndOffset>1748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çocuklarımız bile bilmiyordu</Text><BeginOffset>1720</BeginOffset><EndOffset>1748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların uyku kitaplarındaki resimlere bakıp hikâyeyi uyduruyordum</Text><BeginOffset>1750</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>1788</BeginOffset><EndOffset>1793</EndOffset></Span></Conn>
    <Arg1><Span><Text>hikâyeyi uyduruyordum</Text><BeginOffset>1794</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların uyku kitaplarındaki resimlere bakıp</Text><BeginOffset>1750</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Onların uyku kitaplarındaki resimlere bakıp hikâyeyi uyduruyordum</Text><BeginOffset>1750</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım uzun süre, kırmızı başlıklı kızın büyükannesinin evinde ciddi bir oluk problemi olduğuna inandı</Text><BeginOffset>1817</BeginOffset><EndOffset>1918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1933</BeginOffset><EndOffset>1938</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sırrımı bilen tek kişi karımdı. Sözleşmeleri geceleri mutfakta bana o okur, ben de ertesi gün toplantıda sayfaları doğru yerlerde çevirirdim. Çocuklarımız bile bilmiyordu. Onların uyku kitaplarındaki resimlere bakıp hikâyeyi uyduruyordum. Kızım uzun süre, kırmızı başlıklı kızın büyükannesinin evinde ciddi bir oluk problemi olduğuna inandı</Text><BeginOffset>1578</BeginOffset><EndOffset>1918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karım hastalandı</Text><BeginOffset>1939</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra karım hastalandı</Text><BeginOffset>1933</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaneden eve bir torba dolusu ilaçla ve dört sayfalık bir talimatla döndük</Text><BeginOffset>1957</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hastaneden eve bir torba dolusu ilaçla ve dört sayfalık bir talimatla döndük</Text><BeginOffset>1957</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gece saat ikide ağrıyla uyandı ve benden, üzerinde "gerektiğinde" yazan kutuyu getirmemi istedi</Text><BeginOffset>2035</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2070</BeginOffset><EndOffset>2072</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk gece saat ikide ağrıyla uyandı</Text><BeginOffset>2035</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benden, üzerinde "gerektiğinde" yazan kutuyu getirmemi istedi</Text><BeginOffset>2073</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve benden, üzerinde "gerektiğinde" yazan kutuyu getirmemi istedi</Text><BeginOffset>2070</BeginOffset><EndOffset>2134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfak masasının üzerinde dokuz kutu vardı</Text><BeginOffset>2136</BeginOffset><EndOffset>2178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Mutfak masasının üzerinde dokuz kutu vardı</Text><BeginOffset>2136</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi beyazdı</Text><BeginOffset>2180</BeginOffset><EndOffset>2193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsi beyazdı</Text><BeginOffset>2180</BeginOffset><EndOffset>2193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne kadar durduğumu bilmiyorum</Text><BeginOffset>2195</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>2232</BeginOffset><EndOffset>2239</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada ne kadar durduğumu bilmiyorum</Text><BeginOffset>2195</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuzunu da bir tepsiye koyup yatağa götürdüm</Text><BeginOffset>2240</BeginOffset><EndOffset>2285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>2264</BeginOffset><EndOffset>2269</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatağa götürdüm</Text><BeginOffset>2270</BeginOffset><EndOffset>2285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda dokuzunu da bir tepsiye koyup</Text><BeginOffset>2232</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2286</BeginOffset><EndOffset>2288</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda dokuzunu da bir tepsiye koyup yatağa götürdüm</Text><BeginOffset>2232</BeginOffset><EndOffset>2285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o, başını zor kaldıran o kadın, doğru olanı kendisi aramak zorunda kaldı</Text><BeginOffset>2289</BeginOffset><EndOffset>2361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o, başını zor kaldıran o kadın, doğru olanı kendisi aramak zorunda kaldı</Text><BeginOffset>2286</BeginOffset><EndOffset>2361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana hiçbir şey söylemedi</Text><BeginOffset>2363</BeginOffset><EndOffset>2388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne de</Text><BeginOffset>2390</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana hiçbir şey söylemedi</Text><BeginOffset>2363</BeginOffset><EndOffset>2388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünde en ufak bir sitem vardı</Text><BeginOffset>2396</BeginOffset><EndOffset>2427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2429</BeginOffset><EndOffset>2432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana hiçbir şey söylemedi. Ne de yüzünde en ufak bir sitem vardı</Text><BeginOffset>2363</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi sabah halk kütüphanesinin kapısında, açılmasını bekliyordum</Text><BeginOffset>2433</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama ertesi sabah halk kütüphanesinin kapısında, açılmasını bekliyordum</Text><BeginOffset>2429</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana verdikleri öğretmen yirmi üç yaşında bir gönüllüydü</Text><BeginOffset>2501</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bana verdikleri öğretmen yirmi üç yaşında bir gönüllüydü</Text><BeginOffset>2501</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk derste önüme üzerinde ördekler olan bir kitap koydu ve ben neredeyse kalkıp gidiyordum</Text><BeginOffset>2559</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2615</BeginOffset><EndOffset>2617</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk derste önüme üzerinde ördekler olan bir kitap koydu</Text><BeginOffset>2559</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben neredeyse kalkıp gidiyordum</Text><BeginOffset>2618</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>2632</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>gidiyordum</Text><BeginOffset>2639</BeginOffset><EndOffset>2649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>neredeyse kalkıp</Text><BeginOffset>2622</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve ben neredeyse kalkıp gidiyordum</Text><BeginOffset>2615</BeginOffset><EndOffset>2649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bunu fark etti</Text><BeginOffset>2651</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O bunu fark etti</Text><BeginOffset>2651</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ördekleri kaldırdı, bunun yerine kamyonetimden bir kiremit kataloğu getirmemi istedi</Text><BeginOffset>2669</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>bunun yerine</Text><BeginOffset>2689</BeginOffset><EndOffset>2701</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ördekleri kaldırdı</Text><BeginOffset>2669</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamyonetimden bir kiremit kataloğu getirmemi istedi</Text><BeginOffset>2702</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2755</BeginOffset><EndOffset>2759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ördekleri kaldırdı, bunun yerine kamyonetimden bir kiremit kataloğu getirmemi istedi</Text><BeginOffset>2669</BeginOffset><EndOffset>2753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim hayatta okuduğum ilk kelime "anne" ya da "top" değil, "yalıtım" oldu</Text><BeginOffset>2760</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani benim hayatta okuduğum ilk kelime "anne" ya da "top" değil, "yalıtım" oldu</Text><BeginOffset>2755</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftada üç akşam, iki yıl boyunca çalıştık</Text><BeginOffset>2836</BeginOffset><EndOffset>2878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Haftada üç akşam, iki yıl boyunca çalıştık</Text><BeginOffset>2836</BeginOffset><EndOffset>2878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda yaptığım en ağır işti, ki ben ağustos ayında zift dökmüş bir adamım</Text><BeginOffset>2880</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2913</BeginOffset><EndOffset>2915</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayatımda yaptığım en ağır işti</Text><BeginOffset>2880</BeginOffset><EndOffset>2911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben ağustos ayında zift dökmüş bir adamım</Text><BeginOffset>2916</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hayatımda yaptığım en ağır işti, ki ben ağustos ayında zift dökmüş bir adamım</Text><BeginOffset>2880</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sınıfımızda benden başka altı kişi daha vardı: iki aşçı, bir kamyon şoförü, bir büyükanne ve ikiz olan iki boyacı</Text><BeginOffset>2959</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sınıfımızda benden başka altı kişi daha vardı: iki aşçı, bir kamyon şoförü, bir büyükanne ve ikiz olan iki boyacı</Text><BeginOffset>2959</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftalarda hepimiz arabalarımızı iki sokak öteye park ediyor ve binaya arka kapıdan giriyorduk</Text><BeginOffset>3074</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3139</BeginOffset><EndOffset>3141</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk haftalarda hepimiz arabalarımızı iki sokak öteye park ediyor</Text><BeginOffset>3074</BeginOffset><EndOffset>3138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binaya arka kapıdan giriyorduk</Text><BeginOffset>3142</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk haftalarda hepimiz arabalarımızı iki sokak öteye park ediyor ve binaya arka kapıdan giriyorduk</Text><BeginOffset>3074</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon şoförü bütün ülkeyi, şehir isimlerinin şekillerini ezberleyerek dolaşmıştı</Text><BeginOffset>3174</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ezberleyerek</Text><BeginOffset>3232</BeginOffset><EndOffset>3244</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolaşmıştı</Text><BeginOffset>3245</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün ülkeyi, şehir isimlerinin şekillerini ezberleyerek</Text><BeginOffset>3188</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Kamyon şoförü bütün ülkeyi, şehir isimlerinin şekillerini ezberleyerek dolaşmıştı</Text><BeginOffset>3174</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar hayatımda tanıdığım en zeki insanlardı ve her biri kendisinin aptal olduğundan kesinlikle emindi</Text><BeginOffset>3257</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3303</BeginOffset><EndOffset>3305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar hayatımda tanıdığım en zeki insanlardı</Text><BeginOffset>3257</BeginOffset><EndOffset>3302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her biri kendisinin aptal olduğundan kesinlikle emindi</Text><BeginOffset>3306</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar hayatımda tanıdığım en zeki insanlardı ve her biri kendisinin aptal olduğundan kesinlikle emindi</Text><BeginOffset>3257</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse size bunun geri dönüşü olmadığını söylemiyor</Text><BeginOffset>3362</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kimse size bunun geri dönüşü olmadığını söylemiyor</Text><BeginOffset>3362</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün kırmızı ışıkta beklerken bir dükkânın tabelası, ben hiç istemeden, kafamın içinde konuştu</Text><BeginOffset>3414</BeginOffset><EndOffset>3511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>3437</BeginOffset><EndOffset>3446</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir dükkânın tabelası, ben hiç istemeden, kafamın içinde konuştu</Text><BeginOffset>3447</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün kırmızı ışıkta beklerken</Text><BeginOffset>3414</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>istemeden</Text><BeginOffset>3478</BeginOffset><EndOffset>3487</EndOffset></Span></Conn>
    <Arg1><Span><Text>kafamın içinde konuştu</Text><BeginOffset>3489</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hiç istemeden</Text><BeginOffset>3470</BeginOffset><EndOffset>3487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3513</BeginOffset><EndOffset>3515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün kırmızı ışıkta beklerken bir dükkânın tabelası, ben hiç istemeden, kafamın içinde konuştu</Text><BeginOffset>3414</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o zamandan beri dünya hiç susmadı</Text><BeginOffset>3516</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>o zamandan beri</Text><BeginOffset>3516</BeginOffset><EndOffset>3531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün kırmızı ışıkta beklerken bir dükkânın tabelası, ben hiç istemeden, kafamın içinde konuştu</Text><BeginOffset>3414</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve o zamandan beri dünya hiç susmadı</Text><BeginOffset>3513</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve o zamandan beri dünya hiç susmadı</Text><BeginOffset>3513</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şampuan şişeleri konuşuyor, otobüslerin yanları konuşuyor</Text><BeginOffset>3551</BeginOffset><EndOffset>3608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şampuan şişeleri konuşuyor</Text><BeginOffset>3551</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüslerin yanları konuşuyor</Text><BeginOffset>3579</BeginOffset><EndOffset>3608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şampuan şişeleri konuşuyor, otobüslerin yanları konuşuyor</Text><BeginOffset>3551</BeginOffset><EndOffset>3608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz buna nasıl dayanıyorsunuz</Text><BeginOffset>3610</BeginOffset><EndOffset>3639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Siz buna nasıl dayanıyorsunuz</Text><BeginOffset>3610</BeginOffset><EndOffset>3639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karım bugün iyi ve üçüncü sırada oturuyor</Text><BeginOffset>3654</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3670</BeginOffset><EndOffset>3672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karım bugün iyi</Text><BeginOffset>3654</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçüncü sırada oturuyor</Text><BeginOffset>3673</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karım bugün iyi ve üçüncü sırada oturuyor</Text><BeginOffset>3654</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yıl boyunca beslenme çantama, okuyamayacağımı bilerek, küçük notlar koymuştu</Text><BeginOffset>3697</BeginOffset><EndOffset>3778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilerek</Text><BeginOffset>3748</BeginOffset><EndOffset>3755</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük notlar koymuştu</Text><BeginOffset>3757</BeginOffset><EndOffset>3778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yıl boyunca beslenme çantama, okuyamayacağımı bilerek</Text><BeginOffset>3697</BeginOffset><EndOffset>3755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3784</BeginOffset><EndOffset>3786</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz yıl boyunca beslenme çantama, okuyamayacağımı bilerek, küçük notlar koymuştu</Text><BeginOffset>3697</BeginOffset><EndOffset>3778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>3780</BeginOffset><EndOffset>3783</EndOffset></Span><Span><Text>hepsini bir alet kutusunda saklamıştım</Text><BeginOffset>3787</BeginOffset><EndOffset>3825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben de hepsini bir alet kutusunda saklamıştım</Text><BeginOffset>3780</BeginOffset><EndOffset>3825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış onları bitirdim</Text><BeginOffset>3827</BeginOffset><EndOffset>3852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen kış onları bitirdim</Text><BeginOffset>3827</BeginOffset><EndOffset>3852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu ekmek almamla ilgili</Text><BeginOffset>3854</BeginOffset><EndOffset>3879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çoğu ekmek almamla ilgili</Text><BeginOffset>3854</BeginOffset><EndOffset>3879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu salondaki herkes benim gibi birini tanıyor, ama tanıdığını bilmiyor</Text><BeginOffset>3881</BeginOffset><EndOffset>3951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3928</BeginOffset><EndOffset>3931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu salondaki herkes benim gibi birini tanıyor</Text><BeginOffset>3881</BeginOffset><EndOffset>3926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanıdığını bilmiyor</Text><BeginOffset>3932</BeginOffset><EndOffset>3951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu salondaki herkes benim gibi birini tanıyor, ama tanıdığını bilmiyor</Text><BeginOffset>3881</BeginOffset><EndOffset>3951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızda gözlüğünü sürekli unutan biri varsa, lütfen onu yakalamaya çalışmayın</Text><BeginOffset>3953</BeginOffset><EndOffset>4039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>4000</BeginOffset><EndOffset>4005</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen onu yakalamaya çalışmayın</Text><BeginOffset>4007</BeginOffset><EndOffset>4039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızda gözlüğünü sürekli unutan biri varsa</Text><BeginOffset>3953</BeginOffset><EndOffset>4005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>lütfen onu yakalamaya çalışmayın</Text><BeginOffset>4007</BeginOffset><EndOffset>4039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona sadece bugün, elli iki yaşında başlayan bir çatıcıyı dinlediğinizi anlatın</Text><BeginOffset>4041</BeginOffset><EndOffset>4119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ona sadece bugün, elli iki yaşında başlayan bir çatıcıyı dinlediğinizi anlatın</Text><BeginOffset>4041</BeginOffset><EndOffset>4119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4121</BeginOffset><EndOffset>4132</EndOffset></Span></Arg2>
  </Relation>
</Document>
