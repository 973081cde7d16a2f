<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>130</BeginOffset><EndOffset>142</EndOffset></Span></Conn>
    <Arg1><Span><Text>Huzur Apartmanı'nın on dokuz yıllık tarihinde ilk kez bütün kat malikleri bir toplantıya eksiksiz katıldı</Text><BeginOffset>23</BeginOffset><EndOffset>128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gündemin tek maddesinin para istemeyen bir madde olmasıydı</Text><BeginOffset>144</BeginOffset><EndOffset>202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, gündemin tek maddesinin para istemeyen bir madde olmasıydı</Text><BeginOffset>130</BeginOffset><EndOffset>202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç haftadır, kimliği belirsiz bir şahıs geceleri merdivenleri siliyordu</Text><BeginOffset>204</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>277</BeginOffset><EndOffset>284</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç haftadır, kimliği belirsiz bir şahıs geceleri merdivenleri siliyordu</Text><BeginOffset>204</BeginOffset><EndOffset>275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu arap sabunuyla, köşeleri hiç atlamadan yapıyordu</Text><BeginOffset>285</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>atlamadan</Text><BeginOffset>319</BeginOffset><EndOffset>328</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapıyordu</Text><BeginOffset>329</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstelik bunu arap sabunuyla, köşeleri hiç atlamadan</Text><BeginOffset>277</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Üç haftadır, kimliği belirsiz bir şahıs geceleri merdivenleri siliyordu. Üstelik bunu arap sabunuyla, köşeleri hiç atlamadan yapıyordu</Text><BeginOffset>204</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıcımızı tasarruf gerekçesiyle çıkaralı dört yıl olmuştu ve biz basamakların asıl renginin beyaz olduğunu çoktan unutmuştuk</Text><BeginOffset>340</BeginOffset><EndOffset>465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkaralı</Text><BeginOffset>373</BeginOffset><EndOffset>381</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört yıl olmuştu</Text><BeginOffset>382</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıcımızı tasarruf gerekçesiyle çıkaralı</Text><BeginOffset>340</BeginOffset><EndOffset>381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>399</BeginOffset><EndOffset>401</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapıcımızı tasarruf gerekçesiyle çıkaralı dört yıl olmuştu</Text><BeginOffset>340</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz basamakların asıl renginin beyaz olduğunu çoktan unutmuştuk</Text><BeginOffset>402</BeginOffset><EndOffset>465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Haliyle</Text><BeginOffset>467</BeginOffset><EndOffset>474</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç haftadır, kimliği belirsiz bir şahıs geceleri merdivenleri siliyordu. Üstelik bunu arap sabunuyla, köşeleri hiç atlamadan yapıyordu. Kapıcımızı tasarruf gerekçesiyle çıkaralı dört yıl olmuştu ve biz basamakların asıl renginin beyaz olduğunu çoktan unutmuştuk</Text><BeginOffset>204</BeginOffset><EndOffset>465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes büyük bir tedirginlik içindeydi</Text><BeginOffset>475</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haliyle herkes büyük bir tedirginlik içindeydi</Text><BeginOffset>467</BeginOffset><EndOffset>513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöneticimiz, Devlet Malzeme Ofisi'nden emekli Necati Bey, çay kaşığını bardağa üç kere vurarak oturumu açtı</Text><BeginOffset>515</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vurarak</Text><BeginOffset>602</BeginOffset><EndOffset>609</EndOffset></Span></Conn>
    <Arg1><Span><Text>oturumu açtı</Text><BeginOffset>610</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çay kaşığını bardağa üç kere vurarak</Text><BeginOffset>573</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yöneticimiz, Devlet Malzeme Ofisi'nden emekli Necati Bey, çay kaşığını bardağa üç kere vurarak oturumu açtı</Text><BeginOffset>515</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi, ampul değiştirmek için bile üç ayrı bakkaldan kapalı zarfla teklif toplayan bir insandır</Text><BeginOffset>624</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için bile</Text><BeginOffset>651</BeginOffset><EndOffset>660</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç ayrı bakkaldan kapalı zarfla teklif toplayan bir insandır</Text><BeginOffset>661</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ampul değiştirmek</Text><BeginOffset>633</BeginOffset><EndOffset>650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi, ampul değiştirmek için bile üç ayrı bakkaldan kapalı zarfla teklif toplayan bir insandır</Text><BeginOffset>624</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Divan başkanlığına her zamanki gibi oybirliğiyle kendini seçti</Text><BeginOffset>723</BeginOffset><EndOffset>785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>797</BeginOffset><EndOffset>800</EndOffset></Span></Conn>
    <Arg1><Span><Text>Divan başkanlığına her zamanki gibi oybirliğiyle kendini seçti</Text><BeginOffset>723</BeginOffset><EndOffset>785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazmanlık</Text><BeginOffset>787</BeginOffset><EndOffset>796</EndOffset></Span><Span><Text>binada tükenmez kalemi yazan tek kişi olduğumdan, bana verildi</Text><BeginOffset>802</BeginOffset><EndOffset>864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğumdan</Text><BeginOffset>840</BeginOffset><EndOffset>850</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana verildi</Text><BeginOffset>852</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>binada tükenmez kalemi yazan tek kişi olduğumdan</Text><BeginOffset>802</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Divan başkanlığına her zamanki gibi oybirliğiyle kendini seçti. Yazmanlık ise, binada tükenmez kalemi yazan tek kişi olduğumdan, bana verildi</Text><BeginOffset>723</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplantı, Necati Bey'in naylonu hiç sökülmemiş koltuklarla döşeli misafir odasında yapılıyordu</Text><BeginOffset>866</BeginOffset><EndOffset>960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Toplantı, Necati Bey'in naylonu hiç sökülmemiş koltuklarla döşeli misafir odasında yapılıyordu</Text><BeginOffset>866</BeginOffset><EndOffset>960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orta sehpada, suç delili olarak, ikinci katın sahanlığında bulunmuş sarı bir sünger duruyordu</Text><BeginOffset>962</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orta sehpada, suç delili olarak, ikinci katın sahanlığında bulunmuş sarı bir sünger duruyordu</Text><BeginOffset>962</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse ona fazla yaklaşmıyordu</Text><BeginOffset>1057</BeginOffset><EndOffset>1086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kimse ona fazla yaklaşmıyordu</Text><BeginOffset>1057</BeginOffset><EndOffset>1086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhterem komşular, dedi Necati Bey</Text><BeginOffset>1090</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muhterem komşular, dedi Necati Bey</Text><BeginOffset>1090</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda yönetimden izin almaksızın ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>1126</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>almaksızın</Text><BeginOffset>1153</BeginOffset><EndOffset>1163</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>1164</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda yönetimden izin almaksızın</Text><BeginOffset>1126</BeginOffset><EndOffset>1163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Karşımızda yönetimden izin almaksızın ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>1126</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün merdiveni silen yarın çatıyı aktarır</Text><BeginOffset>1208</BeginOffset><EndOffset>1250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Bugün merdiveni silen yarın çatıyı aktarır</Text><BeginOffset>1208</BeginOffset><EndOffset>1250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorarım size, bu gidişin sonu nedir</Text><BeginOffset>1252</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nedir</Text><BeginOffset>1282</BeginOffset><EndOffset>1287</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anarşidir</Text><BeginOffset>1289</BeginOffset><EndOffset>1298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorarım size, bu gidişin sonu nedir</Text><BeginOffset>1252</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anarşidir</Text><BeginOffset>1289</BeginOffset><EndOffset>1298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım</Text><BeginOffset>1302</BeginOffset><EndOffset>1355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım</Text><BeginOffset>1302</BeginOffset><EndOffset>1355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmak izi bırakmamak için siliyor</Text><BeginOffset>1357</BeginOffset><EndOffset>1391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1379</BeginOffset><EndOffset>1383</EndOffset></Span></Conn>
    <Arg1><Span><Text>siliyor</Text><BeginOffset>1384</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmak izi bırakmamak</Text><BeginOffset>1357</BeginOffset><EndOffset>1378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1399</BeginOffset><EndOffset>1402</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım. Parmak izi bırakmamak için siliyor</Text><BeginOffset>1302</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi</Text><BeginOffset>1395</BeginOffset><EndOffset>1398</EndOffset></Span><Span><Text>bir şey çalınmadı ki</Text><BeginOffset>1403</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>1441</BeginOffset><EndOffset>1446</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi ama bir şey çalınmadı ki</Text><BeginOffset>1395</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tedbirli adam demek</Text><BeginOffset>1427</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tedbirli adam demek</Text><BeginOffset>1427</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce siliyor, sonra çalacak</Text><BeginOffset>1448</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1462</BeginOffset><EndOffset>1467</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce siliyor</Text><BeginOffset>1448</BeginOffset><EndOffset>1460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalacak</Text><BeginOffset>1468</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tedbirli adam demek. Önce siliyor, sonra çalacak</Text><BeginOffset>1427</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu görüş salonda hatırı sayılır bir taraftar topladı</Text><BeginOffset>1477</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu görüş salonda hatırı sayılır bir taraftar topladı</Text><BeginOffset>1477</BeginOffset><EndOffset>1529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı numarada oturan ve otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan Erol Bey meseleye başka bir açıdan yaklaştı</Text><BeginOffset>1531</BeginOffset><EndOffset>1653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1552</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı numarada oturan</Text><BeginOffset>1531</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan</Text><BeginOffset>1555</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Altı numarada oturan ve otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan Erol Bey meseleye başka bir açıdan yaklaştı</Text><BeginOffset>1531</BeginOffset><EndOffset>1653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse orası kanunen onun olurdu</Text><BeginOffset>1655</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>silerse</Text><BeginOffset>1703</BeginOffset><EndOffset>1710</EndOffset></Span></Conn>
    <Arg1><Span><Text>orası kanunen onun olurdu</Text><BeginOffset>1711</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse</Text><BeginOffset>1655</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1738</BeginOffset><EndOffset>1742</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse orası kanunen onun olurdu</Text><BeginOffset>1655</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dairelerimiz bizde kalacak, fakat evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1743</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1771</BeginOffset><EndOffset>1776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani dairelerimiz bizde kalacak</Text><BeginOffset>1738</BeginOffset><EndOffset>1769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1777</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1792</BeginOffset><EndOffset>1796</EndOffset></Span></Conn>
    <Arg1><Span><Text>elin adamına kira ödeyecektik</Text><BeginOffset>1797</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat evimize çıkmak</Text><BeginOffset>1771</BeginOffset><EndOffset>1791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yani dairelerimiz bizde kalacak, fakat evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1738</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin kattakiler bu ihtimali soğukkanlılıkla karşılarken beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1828</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>karşılarken</Text><BeginOffset>1873</BeginOffset><EndOffset>1884</EndOffset></Span></Conn>
    <Arg1><Span><Text>beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1885</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin kattakiler bu ihtimali soğukkanlılıkla karşılarken</Text><BeginOffset>1828</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1885</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolonya aranması ve bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması kırk dakikamızı aldı</Text><BeginOffset>1936</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1953</BeginOffset><EndOffset>1955</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kolonya aranması</Text><BeginOffset>1936</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması</Text><BeginOffset>1956</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>2052</BeginOffset><EndOffset>2059</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kolonya aranması ve bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması kırk dakikamızı aldı</Text><BeginOffset>1936</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suçluyu iş üstünde yakalamak amacıyla gece nöbeti tutulmasına karar verildi</Text><BeginOffset>2060</BeginOffset><EndOffset>2135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2089</BeginOffset><EndOffset>2097</EndOffset></Span></Conn>
    <Arg1><Span><Text>gece nöbeti tutulmasına karar verildi</Text><BeginOffset>2098</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda suçluyu iş üstünde yakalamak</Text><BeginOffset>2052</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda suçluyu iş üstünde yakalamak amacıyla gece nöbeti tutulmasına karar verildi</Text><BeginOffset>2052</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk nöbet, kura sonucu, Necati Bey'le bana düştü</Text><BeginOffset>2137</BeginOffset><EndOffset>2185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İlk nöbet, kura sonucu, Necati Bey'le bana düştü</Text><BeginOffset>2137</BeginOffset><EndOffset>2185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir termos ıhlamur, iki battaniye ve ne olur ne olmaz diye alınmış bir oklavayla kömürlüğün kapısının ardına mevzilendik</Text><BeginOffset>2187</BeginOffset><EndOffset>2307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir termos ıhlamur, iki battaniye ve ne olur ne olmaz diye alınmış bir oklavayla kömürlüğün kapısının ardına mevzilendik</Text><BeginOffset>2187</BeginOffset><EndOffset>2307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Necati Bey askerlik hatıralarının acemi birliği kısmını bitirmek üzereyken yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2309</BeginOffset><EndOffset>2419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzereyken</Text><BeginOffset>2374</BeginOffset><EndOffset>2383</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2384</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Necati Bey askerlik hatıralarının acemi birliği kısmını bitirmek üzereyken</Text><BeginOffset>2309</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2384</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat ikiyi çeyrek geçiyordu</Text><BeginOffset>2421</BeginOffset><EndOffset>2448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi. Saat ikiyi çeyrek geçiyordu</Text><BeginOffset>2384</BeginOffset><EndOffset>2448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlayıp otomatiğe bastık</Text><BeginOffset>2450</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Fırlayıp</Text><BeginOffset>2450</BeginOffset><EndOffset>2458</EndOffset></Span></Conn>
    <Arg1><Span><Text>otomatiğe bastık</Text><BeginOffset>2459</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlayıp</Text><BeginOffset>2450</BeginOffset><EndOffset>2458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fırlayıp otomatiğe bastık</Text><BeginOffset>2450</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu için toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2477</BeginOffset><EndOffset>2587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2533</BeginOffset><EndOffset>2537</EndOffset></Span></Conn>
    <Arg1><Span><Text>toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2538</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu</Text><BeginOffset>2477</BeginOffset><EndOffset>2532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu için toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2477</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pijamasının paçalarını dizine kadar sıvamıştı</Text><BeginOffset>2589</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pijamasının paçalarını dizine kadar sıvamıştı</Text><BeginOffset>2589</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oklavayı görünce ellerini bezle birlikte havaya kaldırdı ve her şeyi oracıkta itiraf etti</Text><BeginOffset>2636</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>2645</BeginOffset><EndOffset>2652</EndOffset></Span></Conn>
    <Arg1><Span><Text>ellerini bezle birlikte havaya kaldırdı</Text><BeginOffset>2653</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oklavayı görünce</Text><BeginOffset>2636</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2693</BeginOffset><EndOffset>2695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oklavayı görünce ellerini bezle birlikte havaya kaldırdı</Text><BeginOffset>2636</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi oracıkta itiraf etti</Text><BeginOffset>2696</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2727</BeginOffset><EndOffset>2732</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve her şeyi oracıkta itiraf etti</Text><BeginOffset>2693</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2733</BeginOffset><EndOffset>2810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Meğer çocuk sınav dönemlerinde uyuyamıyor</Text><BeginOffset>2727</BeginOffset><EndOffset>2768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2770</BeginOffset><EndOffset>2810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ovarsa</Text><BeginOffset>2788</BeginOffset><EndOffset>2794</EndOffset></Span></Conn>
    <Arg1><Span><Text>sakinleşiyormuş</Text><BeginOffset>2795</BeginOffset><EndOffset>2810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir yerleri ovarsa</Text><BeginOffset>2770</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Meğer çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2727</BeginOffset><EndOffset>2810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş</Text><BeginOffset>2812</BeginOffset><EndOffset>2867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2841</BeginOffset><EndOffset>2851</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk gece bitmiş</Text><BeginOffset>2852</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz metrekare olduğundan</Text><BeginOffset>2826</BeginOffset><EndOffset>2851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2871</BeginOffset><EndOffset>2873</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş</Text><BeginOffset>2812</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>2869</BeginOffset><EndOffset>2870</EndOffset></Span><Span><Text>ne yapsın, merdivene taşmış</Text><BeginOffset>2874</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve her şeyi oracıkta itiraf etti. Meğer çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş. Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş. O da ne yapsın, merdivene taşmış</Text><BeginOffset>2693</BeginOffset><EndOffset>2901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahatsız ettiysem özür dilerim, dedi</Text><BeginOffset>2905</BeginOffset><EndOffset>2941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ettiysem</Text><BeginOffset>2914</BeginOffset><EndOffset>2922</EndOffset></Span></Conn>
    <Arg1><Span><Text>özür dilerim, dedi</Text><BeginOffset>2923</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahatsız ettiysem</Text><BeginOffset>2905</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Rahatsız ettiysem özür dilerim, dedi</Text><BeginOffset>2905</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha olmaz</Text><BeginOffset>2943</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir daha olmaz</Text><BeginOffset>2943</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olmaz tabii, dedi Necati Bey</Text><BeginOffset>2961</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Olmaz tabii, dedi Necati Bey</Text><BeginOffset>2961</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kusura bakma evladım ama burası dağ başı değil</Text><BeginOffset>2991</BeginOffset><EndOffset>3037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3012</BeginOffset><EndOffset>3015</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kusura bakma evladım</Text><BeginOffset>2991</BeginOffset><EndOffset>3011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burası dağ başı değil</Text><BeginOffset>3016</BeginOffset><EndOffset>3037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>ama burası dağ başı değil</Text><BeginOffset>3012</BeginOffset><EndOffset>3037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her işin bir usulü var</Text><BeginOffset>3039</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Olmaz tabii, dedi Necati Bey. Kusura bakma evladım ama burası dağ başı değil. Her işin bir usulü var</Text><BeginOffset>2961</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi pazar yeniden toplandık ve merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>3063</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3094</BeginOffset><EndOffset>3096</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi pazar yeniden toplandık</Text><BeginOffset>3063</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>3097</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>ve merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>3094</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>3166</BeginOffset><EndOffset>3295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istiyorsa</Text><BeginOffset>3197</BeginOffset><EndOffset>3206</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>3207</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gence, faaliyetine devam etmek istiyorsa</Text><BeginOffset>3166</BeginOffset><EndOffset>3206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3297</BeginOffset><EndOffset>3303</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>3166</BeginOffset><EndOffset>3295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kullandığı suyun parası geriye dönük olarak kendisinden tahsil edildi</Text><BeginOffset>3304</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi. Bir de kullandığı suyun parası geriye dönük olarak kendisinden tahsil edildi</Text><BeginOffset>3166</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başvurmadı</Text><BeginOffset>3375</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>3387</BeginOffset><EndOffset>3392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başvurmadı</Text><BeginOffset>3375</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınavları da bitmişti</Text><BeginOffset>3393</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başvurmadı. Zaten sınavları da bitmişti</Text><BeginOffset>3375</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3416</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yükleyip</Text><BeginOffset>3455</BeginOffset><EndOffset>3463</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3464</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip</Text><BeginOffset>3416</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3416</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenlerimiz çok şükür iki ayda o eski, güven veren boz rengine kavuştu</Text><BeginOffset>3508</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3601</BeginOffset><EndOffset>3604</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merdivenlerimiz çok şükür iki ayda o eski, güven veren boz rengine kavuştu</Text><BeginOffset>3508</BeginOffset><EndOffset>3582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saadet'in girişi</Text><BeginOffset>3584</BeginOffset><EndOffset>3600</EndOffset></Span><Span><Text>bugünlerde öyle parlıyor ki öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3605</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>3616</BeginOffset><EndOffset>3620</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3630</BeginOffset><EndOffset>3632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saadet'in girişi ise bugünlerde</Text><BeginOffset>3584</BeginOffset><EndOffset>3615</EndOffset></Span><Span><Text>parlıyor</Text><BeginOffset>3621</BeginOffset><EndOffset>3629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3633</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saadet'in girişi ise bugünlerde öyle parlıyor ki öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3584</BeginOffset><EndOffset>3685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor ve başını acıyarak sallıyor</Text><BeginOffset>3687</BeginOffset><EndOffset>3764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3737</BeginOffset><EndOffset>3739</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor</Text><BeginOffset>3687</BeginOffset><EndOffset>3736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını acıyarak sallıyor</Text><BeginOffset>3740</BeginOffset><EndOffset>3764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>acıyarak</Text><BeginOffset>3747</BeginOffset><EndOffset>3755</EndOffset></Span></Conn>
    <Arg1><Span><Text>sallıyor</Text><BeginOffset>3756</BeginOffset><EndOffset>3764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve başını acıyarak</Text><BeginOffset>3737</BeginOffset><EndOffset>3755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor ve başını acıyarak sallıyor</Text><BeginOffset>3687</BeginOffset><EndOffset>3764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyduğumuza göre onlar da bu cumartesi olağanüstü toplanıyormuş</Text><BeginOffset>3766</BeginOffset><EndOffset>3829</EndOffset></Span></Arg2>
  </Relation>
</Document>
