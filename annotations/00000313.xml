<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Herkese iyi akşamlar</Text><BeginOffset>19</BeginOffset><EndOffset>39</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben avukatım, son dokuz yıldır da arabuluculuk yapıyorum</Text><BeginOffset>41</BeginOffset><EndOffset>97</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben avukatım, son dokuz yıldır da arabuluculuk yapıyorum</Text><BeginOffset>41</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakülteye girerken hayalim büyük ceza davalarında cübbemi savura savura konuşmaktı</Text><BeginOffset>99</BeginOffset><EndOffset>181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girerken</Text><BeginOffset>109</BeginOffset><EndOffset>117</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayalim büyük ceza davalarında cübbemi savura savura konuşmaktı</Text><BeginOffset>118</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakülteye girerken</Text><BeginOffset>99</BeginOffset><EndOffset>117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Fakülteye girerken hayalim büyük ceza davalarında cübbemi savura savura konuşmaktı</Text><BeginOffset>99</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayat beni apartman kavgalarında uzmanlaştırdı</Text><BeginOffset>183</BeginOffset><EndOffset>229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hayat beni apartman kavgalarında uzmanlaştırdı</Text><BeginOffset>183</BeginOffset><EndOffset>229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balkondan silkelenen halı, kapı önündeki ayakkabı, asansör parasını ödemeyen zemin kat, bunlar hep benim alanım</Text><BeginOffset>231</BeginOffset><EndOffset>342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Balkondan silkelenen halı, kapı önündeki ayakkabı, asansör parasını ödemeyen zemin kat, bunlar hep benim alanım</Text><BeginOffset>231</BeginOffset><EndOffset>342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçümsemeyin, bu memlekette adliyelerin koca koca katları bu işlere ayrılmış durumda ve her yıl birkaç kişi park yeri yüzünden hayatını kaybediyor</Text><BeginOffset>344</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>429</BeginOffset><EndOffset>431</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçümsemeyin, bu memlekette adliyelerin koca koca katları bu işlere ayrılmış durumda</Text><BeginOffset>344</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yıl birkaç kişi park yeri yüzünden hayatını kaybediyor</Text><BeginOffset>432</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçümsemeyin, bu memlekette adliyelerin koca koca katları bu işlere ayrılmış durumda ve her yıl birkaç kişi park yeri yüzünden hayatını kaybediyor</Text><BeginOffset>344</BeginOffset><EndOffset>490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size mesleğe bakışımı değiştiren dosyayı anlatayım</Text><BeginOffset>492</BeginOffset><EndOffset>542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size mesleğe bakışımı değiştiren dosyayı anlatayım</Text><BeginOffset>492</BeginOffset><EndOffset>542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İsimleri değiştiriyorum tabii</Text><BeginOffset>544</BeginOffset><EndOffset>573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İsimleri değiştiriyorum tabii</Text><BeginOffset>544</BeginOffset><EndOffset>573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt katta Muzaffer Bey oturuyor, emekli bir banka müdürü</Text><BeginOffset>575</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>643</BeginOffset><EndOffset>646</EndOffset></Span></Conn>
    <Arg1><Span><Text>Alt katta Muzaffer Bey oturuyor, emekli bir banka müdürü</Text><BeginOffset>575</BeginOffset><EndOffset>631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst katta</Text><BeginOffset>633</BeginOffset><EndOffset>642</EndOffset></Span><Span><Text>iki çocuklu genç bir çift var</Text><BeginOffset>647</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Alt katta Muzaffer Bey oturuyor, emekli bir banka müdürü. Üst katta ise iki çocuklu genç bir çift var</Text><BeginOffset>575</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konu gürültü</Text><BeginOffset>678</BeginOffset><EndOffset>690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Konu gürültü</Text><BeginOffset>678</BeginOffset><EndOffset>690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dosya bana geldiğinde taraflar dört yıldır mahkemelikti ve birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı</Text><BeginOffset>692</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>703</BeginOffset><EndOffset>713</EndOffset></Span></Conn>
    <Arg1><Span><Text>taraflar dört yıldır mahkemelikti ve birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı</Text><BeginOffset>714</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dosya bana geldiğinde</Text><BeginOffset>692</BeginOffset><EndOffset>713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>748</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>taraflar dört yıldır mahkemelikti</Text><BeginOffset>714</BeginOffset><EndOffset>747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı</Text><BeginOffset>751</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>taraflar dört yıldır mahkemelikti ve birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı</Text><BeginOffset>714</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve üç kere bilirkişi gelmiş, tavana cihazlar takılmış, desibel ölçülmüş</Text><BeginOffset>808</BeginOffset><EndOffset>880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>taraflar dört yıldır mahkemelikti ve birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı. Eve üç kere bilirkişi gelmiş, tavana cihazlar takılmış, desibel ölçülmüş</Text><BeginOffset>714</BeginOffset><EndOffset>880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Harcadıkları parayla o tavanı altınla yalıtırdınız</Text><BeginOffset>882</BeginOffset><EndOffset>932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>taraflar dört yıldır mahkemelikti ve birbirleri hakkında on bir ayrı şikâyette bulunmuşlardı. Eve üç kere bilirkişi gelmiş, tavana cihazlar takılmış, desibel ölçülmüş. Harcadıkları parayla o tavanı altınla yalıtırdınız</Text><BeginOffset>714</BeginOffset><EndOffset>932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin garibi, Muzaffer Bey davaların birini kazanmıştı</Text><BeginOffset>934</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna rağmen</Text><BeginOffset>989</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin garibi, Muzaffer Bey davaların birini kazanmıştı</Text><BeginOffset>934</BeginOffset><EndOffset>987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kararın çıktığı hafta gidip yeni bir dava açmıştı</Text><BeginOffset>1001</BeginOffset><EndOffset>1050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1023</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeni bir dava açmıştı</Text><BeginOffset>1029</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buna rağmen kararın çıktığı hafta gidip</Text><BeginOffset>989</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Buna rağmen kararın çıktığı hafta gidip yeni bir dava açmıştı</Text><BeginOffset>989</BeginOffset><EndOffset>1050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, kazanan adam niye tekrar dava açar</Text><BeginOffset>1052</BeginOffset><EndOffset>1093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>niye</Text><BeginOffset>1072</BeginOffset><EndOffset>1076</EndOffset></Span></Conn>
    <Arg1><Span><Text>Demek ki istediği şey kararda yazmıyor</Text><BeginOffset>1095</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, kazanan adam niye tekrar dava açar</Text><BeginOffset>1052</BeginOffset><EndOffset>1093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Demek ki istediği şey kararda yazmıyor</Text><BeginOffset>1095</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahkeme size sadece sorduğunuz sorunun cevabını verir</Text><BeginOffset>1135</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Mahkeme size sadece sorduğunuz sorunun cevabını verir</Text><BeginOffset>1135</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâkimin önünde o gün altmış dosya olduğu için size ayırabileceği süre dört dakikadır</Text><BeginOffset>1190</BeginOffset><EndOffset>1274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1231</BeginOffset><EndOffset>1235</EndOffset></Span></Conn>
    <Arg1><Span><Text>size ayırabileceği süre dört dakikadır</Text><BeginOffset>1236</BeginOffset><EndOffset>1274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâkimin önünde o gün altmış dosya olduğu</Text><BeginOffset>1190</BeginOffset><EndOffset>1230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hâkimin önünde o gün altmış dosya olduğu için size ayırabileceği süre dört dakikadır</Text><BeginOffset>1190</BeginOffset><EndOffset>1274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz aylarca aynanın karşısında konuşma hazırlarsınız, o ise eski beyanlarınızı tekrar ediyor musunuz diye sorar</Text><BeginOffset>1276</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1332</BeginOffset><EndOffset>1335</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz aylarca aynanın karşısında konuşma hazırlarsınız</Text><BeginOffset>1276</BeginOffset><EndOffset>1328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>1330</BeginOffset><EndOffset>1331</EndOffset></Span><Span><Text>eski beyanlarınızı tekrar ediyor musunuz diye sorar</Text><BeginOffset>1336</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>o ise eski beyanlarınızı tekrar ediyor musunuz diye sorar</Text><BeginOffset>1330</BeginOffset><EndOffset>1387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet dersiniz ve duruşma biter</Text><BeginOffset>1389</BeginOffset><EndOffset>1419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1403</BeginOffset><EndOffset>1405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evet dersiniz</Text><BeginOffset>1389</BeginOffset><EndOffset>1402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duruşma biter</Text><BeginOffset>1406</BeginOffset><EndOffset>1419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1421</BeginOffset><EndOffset>1425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mahkeme size sadece sorduğunuz sorunun cevabını verir. Hâkimin önünde o gün altmış dosya olduğu için size ayırabileceği süre dört dakikadır. Siz aylarca aynanın karşısında konuşma hazırlarsınız, o ise eski beyanlarınızı tekrar ediyor musunuz diye sorar. Evet dersiniz ve duruşma biter</Text><BeginOffset>1135</BeginOffset><EndOffset>1419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar adliyeden haklı çıksalar da dinlenmiş olarak çıkmıyorlar</Text><BeginOffset>1426</BeginOffset><EndOffset>1491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çıksalar da</Text><BeginOffset>1451</BeginOffset><EndOffset>1462</EndOffset></Span></Conn>
    <Arg1><Span><Text>dinlenmiş olarak çıkmıyorlar</Text><BeginOffset>1463</BeginOffset><EndOffset>1491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adliyeden haklı çıksalar</Text><BeginOffset>1435</BeginOffset><EndOffset>1459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani insanlar adliyeden haklı çıksalar da dinlenmiş olarak çıkmıyorlar</Text><BeginOffset>1421</BeginOffset><EndOffset>1491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben Muzaffer Bey'i tek başına odaya aldım, bir çay söyledim ve saatimi çıkarıp çekmeceye koydum</Text><BeginOffset>1493</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1553</BeginOffset><EndOffset>1555</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben Muzaffer Bey'i tek başına odaya aldım, bir çay söyledim</Text><BeginOffset>1493</BeginOffset><EndOffset>1552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saatimi çıkarıp çekmeceye koydum</Text><BeginOffset>1556</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>1564</BeginOffset><EndOffset>1571</EndOffset></Span></Conn>
    <Arg1><Span><Text>çekmeceye koydum</Text><BeginOffset>1572</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve saatimi çıkarıp</Text><BeginOffset>1553</BeginOffset><EndOffset>1571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben Muzaffer Bey'i tek başına odaya aldım, bir çay söyledim ve saatimi çıkarıp çekmeceye koydum</Text><BeginOffset>1493</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanında bir klasör getirmiş, her gürültüyü günüyle, dakikasıyla yazmış</Text><BeginOffset>1590</BeginOffset><EndOffset>1660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yanında bir klasör getirmiş, her gürültüyü günüyle, dakikasıyla yazmış</Text><BeginOffset>1590</BeginOffset><EndOffset>1660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir buçuk saat hiç sözünü kesmeden dinledim</Text><BeginOffset>1662</BeginOffset><EndOffset>1705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kesmeden</Text><BeginOffset>1688</BeginOffset><EndOffset>1696</EndOffset></Span></Conn>
    <Arg1><Span><Text>dinledim</Text><BeginOffset>1697</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir buçuk saat hiç sözünü kesmeden</Text><BeginOffset>1662</BeginOffset><EndOffset>1696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Bir buçuk saat hiç sözünü kesmeden dinledim</Text><BeginOffset>1662</BeginOffset><EndOffset>1705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfaları çevirirken bir şey dikkatimi çekti</Text><BeginOffset>1707</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çevirirken</Text><BeginOffset>1717</BeginOffset><EndOffset>1727</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şey dikkatimi çekti</Text><BeginOffset>1728</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayfaları çevirirken</Text><BeginOffset>1707</BeginOffset><EndOffset>1727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bir şey dikkatimi çekti</Text><BeginOffset>1728</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu aile on yıldır o dairede oturduğu halde ilk altı yıla ait tek bir kayıt yok</Text><BeginOffset>1753</BeginOffset><EndOffset>1831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1790</BeginOffset><EndOffset>1795</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk altı yıla ait tek bir kayıt yok</Text><BeginOffset>1796</BeginOffset><EndOffset>1831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu aile on yıldır o dairede oturduğu</Text><BeginOffset>1753</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>ilk altı yıla ait tek bir kayıt yok</Text><BeginOffset>1796</BeginOffset><EndOffset>1831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey bir mart ayında, pat diye başlıyor</Text><BeginOffset>1833</BeginOffset><EndOffset>1875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bu aile on yıldır o dairede oturduğu halde ilk altı yıla ait tek bir kayıt yok. Her şey bir mart ayında, pat diye başlıyor</Text><BeginOffset>1753</BeginOffset><EndOffset>1875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim ki, Muzaffer Bey, o mart ne oldu</Text><BeginOffset>1877</BeginOffset><EndOffset>1915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Dedim ki, Muzaffer Bey, o mart ne oldu</Text><BeginOffset>1877</BeginOffset><EndOffset>1915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun süre sustu</Text><BeginOffset>1917</BeginOffset><EndOffset>1932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1934</BeginOffset><EndOffset>1939</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun süre sustu</Text><BeginOffset>1917</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eşimi kaybettim, dedi</Text><BeginOffset>1941</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra, eşimi kaybettim, dedi</Text><BeginOffset>1934</BeginOffset><EndOffset>1962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dairelik apartmandan herkes başsağlığına gelmiş, yalnız üst kat gelmemiş</Text><BeginOffset>1964</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>2018</BeginOffset><EndOffset>2024</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dairelik apartmandan herkes başsağlığına gelmiş</Text><BeginOffset>1964</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üst kat gelmemiş</Text><BeginOffset>2025</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2043</BeginOffset><EndOffset>2045</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnız üst kat gelmemiş</Text><BeginOffset>2018</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gece, aşağıda dua okunurken yukarıda çocuklar koşturuyormuş</Text><BeginOffset>2046</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>okunurken</Text><BeginOffset>2066</BeginOffset><EndOffset>2075</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıda çocuklar koşturuyormuş</Text><BeginOffset>2076</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve o gece, aşağıda dua okunurken</Text><BeginOffset>2043</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sonra, eşimi kaybettim, dedi. Kırk dairelik apartmandan herkes başsağlığına gelmiş, yalnız üst kat gelmemiş. Ve o gece, aşağıda dua okunurken yukarıda çocuklar koşturuyormuş</Text><BeginOffset>1934</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisinden izin alarak bunu öbür odadaki çifte aktardım</Text><BeginOffset>2109</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>2126</BeginOffset><EndOffset>2132</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu öbür odadaki çifte aktardım</Text><BeginOffset>2133</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisinden izin alarak</Text><BeginOffset>2109</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>bunu öbür odadaki çifte aktardım</Text><BeginOffset>2133</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadının yüzü kireç gibi oldu</Text><BeginOffset>2167</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Kadının yüzü kireç gibi oldu</Text><BeginOffset>2167</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta küçük oğlanın ameliyatı için şehir dışındalarmış, evde de büyük çocukla kuzenleri ve babaanne kalıyormuş</Text><BeginOffset>2197</BeginOffset><EndOffset>2309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O hafta küçük oğlanın ameliyatı için şehir dışındalarmış, evde de büyük çocukla kuzenleri ve babaanne kalıyormuş</Text><BeginOffset>2197</BeginOffset><EndOffset>2309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vefatı bir ay sonra öğrenmişler</Text><BeginOffset>2311</BeginOffset><EndOffset>2342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Vefatı bir ay sonra öğrenmişler</Text><BeginOffset>2311</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tepsi börekle aşağı inmeye hazırlanıyorlarmış ki kapıya noterden ihtarname gelmiş</Text><BeginOffset>2344</BeginOffset><EndOffset>2429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2394</BeginOffset><EndOffset>2396</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir tepsi börekle aşağı inmeye hazırlanıyorlarmış</Text><BeginOffset>2344</BeginOffset><EndOffset>2393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıya noterden ihtarname gelmiş</Text><BeginOffset>2397</BeginOffset><EndOffset>2429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>ondan sonra da</Text><BeginOffset>2434</BeginOffset><EndOffset>2448</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıya noterden ihtarname gelmiş</Text><BeginOffset>2397</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>E, ondan sonra da kimse kimsenin kapısını çalmamış</Text><BeginOffset>2431</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O hafta küçük oğlanın ameliyatı için şehir dışındalarmış, evde de büyük çocukla kuzenleri ve babaanne kalıyormuş. Vefatı bir ay sonra öğrenmişler. Bir tepsi börekle aşağı inmeye hazırlanıyorlarmış ki kapıya noterden ihtarname gelmiş. E, ondan sonra da kimse kimsenin kapısını çalmamış</Text><BeginOffset>2197</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakın, bin iki yüz sayfalık dosyada bu anlattıklarımın tek kelimesi geçmiyor</Text><BeginOffset>2483</BeginOffset><EndOffset>2559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2561</BeginOffset><EndOffset>2566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakın, bin iki yüz sayfalık dosyada bu anlattıklarımın tek kelimesi geçmiyor</Text><BeginOffset>2483</BeginOffset><EndOffset>2559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hukuken hiçbirinin önemi yok</Text><BeginOffset>2567</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bakın, bin iki yüz sayfalık dosyada bu anlattıklarımın tek kelimesi geçmiyor, çünkü hukuken hiçbirinin önemi yok</Text><BeginOffset>2483</BeginOffset><EndOffset>2595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki tarafı yeniden aynı masaya oturttum</Text><BeginOffset>2597</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İki tarafı yeniden aynı masaya oturttum</Text><BeginOffset>2597</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, dört yıl gecikmeyle, başınız sağ olsun dedi</Text><BeginOffset>2638</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Kadın, dört yıl gecikmeyle, başınız sağ olsun dedi</Text><BeginOffset>2638</BeginOffset><EndOffset>2688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlaşma tutanağını yazmamız on dakika sürdü</Text><BeginOffset>2690</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Anlaşma tutanağını yazmamız on dakika sürdü</Text><BeginOffset>2690</BeginOffset><EndOffset>2733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koridora bir halı serilecek, akşam ondan sonra top oynanmayacak, hepsi bu</Text><BeginOffset>2735</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Koridora bir halı serilecek</Text><BeginOffset>2735</BeginOffset><EndOffset>2762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akşam ondan sonra top oynanmayacak, hepsi bu</Text><BeginOffset>2764</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Koridora bir halı serilecek, akşam ondan sonra top oynanmayacak, hepsi bu</Text><BeginOffset>2735</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Film olsa şimdi her pazar birlikte kahvaltı ediyorlar derdim</Text><BeginOffset>2810</BeginOffset><EndOffset>2870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>2815</BeginOffset><EndOffset>2819</EndOffset></Span></Conn>
    <Arg1><Span><Text>şimdi her pazar birlikte kahvaltı ediyorlar derdim</Text><BeginOffset>2820</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Film olsa</Text><BeginOffset>2810</BeginOffset><EndOffset>2819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Film olsa şimdi her pazar birlikte kahvaltı ediyorlar derdim</Text><BeginOffset>2810</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Etmiyorlar, birbirlerinden hâlâ pek hoşlanmıyorlar</Text><BeginOffset>2872</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2924</BeginOffset><EndOffset>2927</EndOffset></Span></Conn>
    <Arg1><Span><Text>Etmiyorlar, birbirlerinden hâlâ pek hoşlanmıyorlar</Text><BeginOffset>2872</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivende selamlaşıyorlar ve o klasöre yeni bir sayfa eklenmedi</Text><BeginOffset>2928</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2955</BeginOffset><EndOffset>2957</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama merdivende selamlaşıyorlar</Text><BeginOffset>2924</BeginOffset><EndOffset>2954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o klasöre yeni bir sayfa eklenmedi</Text><BeginOffset>2958</BeginOffset><EndOffset>2992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama merdivende selamlaşıyorlar ve o klasöre yeni bir sayfa eklenmedi</Text><BeginOffset>2924</BeginOffset><EndOffset>2992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her uyuşmazlık böyle çözülür demiyorum</Text><BeginOffset>2994</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her uyuşmazlık böyle çözülür demiyorum</Text><BeginOffset>2994</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada şiddet varsa veya bir taraf ötekinden korkuyorsa orada çayın, sohbetin yeri yoktur</Text><BeginOffset>3034</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3048</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada çayın, sohbetin yeri yoktur</Text><BeginOffset>3090</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada şiddet varsa</Text><BeginOffset>3034</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>3054</BeginOffset><EndOffset>3058</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortada şiddet varsa</Text><BeginOffset>3034</BeginOffset><EndOffset>3053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir taraf ötekinden korkuyorsa</Text><BeginOffset>3059</BeginOffset><EndOffset>3089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>korkuyorsa</Text><BeginOffset>3079</BeginOffset><EndOffset>3089</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada çayın, sohbetin yeri yoktur</Text><BeginOffset>3090</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veya bir taraf ötekinden korkuyorsa</Text><BeginOffset>3054</BeginOffset><EndOffset>3089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg1-as-cond" type="EXPLICIT">
    <Conn><Span><Text>O zaman</Text><BeginOffset>3125</BeginOffset><EndOffset>3132</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortada şiddet varsa veya bir taraf ötekinden korkuyorsa</Text><BeginOffset>3034</BeginOffset><EndOffset>3089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğruca savcılığa gidersiniz</Text><BeginOffset>3133</BeginOffset><EndOffset>3161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3163</BeginOffset><EndOffset>3168</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her uyuşmazlık böyle çözülür demiyorum. Ortada şiddet varsa veya bir taraf ötekinden korkuyorsa orada çayın, sohbetin yeri yoktur. O zaman doğruca savcılığa gidersiniz</Text><BeginOffset>2994</BeginOffset><EndOffset>3161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim önüme gelen dosyaların çoğunda, dilekçedeki talebin altında söylenmemiş bir cümle yatıyor</Text><BeginOffset>3169</BeginOffset><EndOffset>3264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Ancak benim önüme gelen dosyaların çoğunda, dilekçedeki talebin altında söylenmemiş bir cümle yatıyor</Text><BeginOffset>3163</BeginOffset><EndOffset>3264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi teşekkür bekliyor, kimi özür bekliyor</Text><BeginOffset>3266</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kimi teşekkür bekliyor</Text><BeginOffset>3266</BeginOffset><EndOffset>3288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimi özür bekliyor</Text><BeginOffset>3290</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kimi teşekkür bekliyor, kimi özür bekliyor</Text><BeginOffset>3266</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İcra dairesi bunları tahsil edemediğinden biz de hepsini paraya çeviriyoruz</Text><BeginOffset>3310</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>edemediğinden</Text><BeginOffset>3338</BeginOffset><EndOffset>3351</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz de hepsini paraya çeviriyoruz</Text><BeginOffset>3352</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İcra dairesi bunları tahsil edemediğinden</Text><BeginOffset>3310</BeginOffset><EndOffset>3351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Ancak benim önüme gelen dosyaların çoğunda, dilekçedeki talebin altında söylenmemiş bir cümle yatıyor. Kimi teşekkür bekliyor, kimi özür bekliyor. İcra dairesi bunları tahsil edemediğinden biz de hepsini paraya çeviriyoruz</Text><BeginOffset>3163</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün birini mahkemeye verecek kadar öfkelenirseniz avukatınızı aramadan önce şunu bir düşünün</Text><BeginOffset>3387</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3420</BeginOffset><EndOffset>3425</EndOffset></Span></Conn>
    <Arg1><Span><Text>öfkelenirseniz</Text><BeginOffset>3426</BeginOffset><EndOffset>3440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün birini mahkemeye verecek</Text><BeginOffset>3387</BeginOffset><EndOffset>3419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>öfkelenirseniz</Text><BeginOffset>3426</BeginOffset><EndOffset>3440</EndOffset></Span></Conn>
    <Arg1><Span><Text>avukatınızı aramadan önce şunu bir düşünün</Text><BeginOffset>3441</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün birini mahkemeye verecek kadar öfkelenirseniz</Text><BeginOffset>3387</BeginOffset><EndOffset>3440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3462</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>şunu bir düşünün</Text><BeginOffset>3467</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>avukatınızı aramadan</Text><BeginOffset>3441</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>şunu bir düşünün</Text><BeginOffset>3467</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdaki hangi cümleyi söylese vazgeçerdiniz</Text><BeginOffset>3485</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylese</Text><BeginOffset>3512</BeginOffset><EndOffset>3519</EndOffset></Span></Conn>
    <Arg1><Span><Text>vazgeçerdiniz</Text><BeginOffset>3520</BeginOffset><EndOffset>3533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşınızdaki hangi cümleyi söylese</Text><BeginOffset>3485</BeginOffset><EndOffset>3519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşınızdaki hangi cümleyi söylese vazgeçerdiniz</Text><BeginOffset>3485</BeginOffset><EndOffset>3533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarım bana kızacak ama o cümleyi istemek bedava</Text><BeginOffset>3535</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3563</BeginOffset><EndOffset>3566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslektaşlarım bana kızacak</Text><BeginOffset>3535</BeginOffset><EndOffset>3562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o cümleyi istemek bedava</Text><BeginOffset>3567</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
</Document>
