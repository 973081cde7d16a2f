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
    <Arg2><Span><Text>Yöneticimiz, Devlet Malzeme Ofisi'nden emekli Necati Bey, çay kaşığını bardağa üç kere vurarak</Text><BeginOffset>515</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yöneticimiz, Devlet Malzeme Ofisi'nden emekli Necati Bey, çay kaşığını bardağa üç kere vurarak oturumu açtı</Text><BeginOffset>515</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi, ampul değiştirmek için bile üç ayrı bakkaldan kapalı zarfla teklif toplayan bir insandır</Text><BeginOffset>624</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için bile</Text><BeginOffset>651</BeginOffset><EndOffset>660</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç ayrı bakkaldan kapalı zarfla teklif toplayan bir insandır</Text><BeginOffset>661</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi, ampul değiştirmek</Text><BeginOffset>624</BeginOffset><EndOffset>650</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Yazmanlık ise, binada tükenmez kalemi yazan tek kişi olduğumdan</Text><BeginOffset>787</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Divan başkanlığına her zamanki gibi oybirliğiyle kendini seçti. Yazmanlık ise, binada tükenmez kalemi yazan tek kişi olduğumdan, bana verildi</Text><BeginOffset>723</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhterem komşular, dedi Necati Bey</Text><BeginOffset>868</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muhterem komşular, dedi Necati Bey</Text><BeginOffset>868</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda yönetimden izin almaksızın ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>904</BeginOffset><EndOffset>984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>almaksızın</Text><BeginOffset>931</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>942</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda yönetimden izin almaksızın</Text><BeginOffset>904</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Karşımızda yönetimden izin almaksızın ortak alana müdahale eden bir zihniyet var</Text><BeginOffset>904</BeginOffset><EndOffset>984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün merdiveni silen yarın çatıyı aktarır</Text><BeginOffset>986</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Bugün merdiveni silen yarın çatıyı aktarır</Text><BeginOffset>986</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorarım size, bu gidişin sonu nedir</Text><BeginOffset>1030</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nedir</Text><BeginOffset>1060</BeginOffset><EndOffset>1065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anarşidir</Text><BeginOffset>1067</BeginOffset><EndOffset>1076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorarım size, bu gidişin sonu nedir</Text><BeginOffset>1030</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anarşidir</Text><BeginOffset>1067</BeginOffset><EndOffset>1076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım</Text><BeginOffset>1080</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım</Text><BeginOffset>1080</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmak izi bırakmamak için siliyor</Text><BeginOffset>1135</BeginOffset><EndOffset>1169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1157</BeginOffset><EndOffset>1161</EndOffset></Span></Conn>
    <Arg1><Span><Text>siliyor</Text><BeginOffset>1162</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmak izi bırakmamak</Text><BeginOffset>1135</BeginOffset><EndOffset>1156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1177</BeginOffset><EndOffset>1180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence hırsızdır bu, dedi üç numaradaki Müzeyyen Hanım. Parmak izi bırakmamak için siliyor</Text><BeginOffset>1080</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi</Text><BeginOffset>1173</BeginOffset><EndOffset>1176</EndOffset></Span><Span><Text>bir şey çalınmadı ki</Text><BeginOffset>1181</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>1219</BeginOffset><EndOffset>1224</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi ama bir şey çalınmadı ki</Text><BeginOffset>1173</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tedbirli adam demek</Text><BeginOffset>1205</BeginOffset><EndOffset>1224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tedbirli adam demek</Text><BeginOffset>1205</BeginOffset><EndOffset>1224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce siliyor, sonra çalacak</Text><BeginOffset>1226</BeginOffset><EndOffset>1253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1240</BeginOffset><EndOffset>1245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce siliyor</Text><BeginOffset>1226</BeginOffset><EndOffset>1238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalacak</Text><BeginOffset>1246</BeginOffset><EndOffset>1253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tedbirli adam demek. Önce siliyor, sonra çalacak</Text><BeginOffset>1205</BeginOffset><EndOffset>1253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu görüş salonda hatırı sayılır bir taraftar topladı</Text><BeginOffset>1255</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu görüş salonda hatırı sayılır bir taraftar topladı</Text><BeginOffset>1255</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı numarada oturan ve otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan Erol Bey meseleye başka bir açıdan yaklaştı</Text><BeginOffset>1309</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1330</BeginOffset><EndOffset>1332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı numarada oturan</Text><BeginOffset>1309</BeginOffset><EndOffset>1329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan</Text><BeginOffset>1333</BeginOffset><EndOffset>1387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Altı numarada oturan ve otuz yıldır hukuk fakültesinin üçüncü sınıfında okuyan Erol Bey meseleye başka bir açıdan yaklaştı</Text><BeginOffset>1309</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse orası kanunen onun olurdu</Text><BeginOffset>1433</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>silerse</Text><BeginOffset>1481</BeginOffset><EndOffset>1488</EndOffset></Span></Conn>
    <Arg1><Span><Text>orası kanunen onun olurdu</Text><BeginOffset>1489</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse</Text><BeginOffset>1433</BeginOffset><EndOffset>1488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1516</BeginOffset><EndOffset>1520</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona göre bir kimse bir yeri yirmi yıl aralıksız silerse orası kanunen onun olurdu</Text><BeginOffset>1433</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dairelerimiz bizde kalacak, fakat evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1521</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1549</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani dairelerimiz bizde kalacak</Text><BeginOffset>1516</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1555</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1570</BeginOffset><EndOffset>1574</EndOffset></Span></Conn>
    <Arg1><Span><Text>elin adamına kira ödeyecektik</Text><BeginOffset>1575</BeginOffset><EndOffset>1604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat evimize çıkmak</Text><BeginOffset>1549</BeginOffset><EndOffset>1569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yani dairelerimiz bizde kalacak, fakat evimize çıkmak için elin adamına kira ödeyecektik</Text><BeginOffset>1516</BeginOffset><EndOffset>1604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin kattakiler bu ihtimali soğukkanlılıkla karşılarken beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1606</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>karşılarken</Text><BeginOffset>1651</BeginOffset><EndOffset>1662</EndOffset></Span></Conn>
    <Arg1><Span><Text>beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1663</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zemin kattakiler bu ihtimali soğukkanlılıkla karşılarken</Text><BeginOffset>1606</BeginOffset><EndOffset>1662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>beşinci katta oturan Şükran Hanım fenalık geçirdi</Text><BeginOffset>1663</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolonya aranması ve bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması kırk dakikamızı aldı</Text><BeginOffset>1714</BeginOffset><EndOffset>1828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1731</BeginOffset><EndOffset>1733</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kolonya aranması</Text><BeginOffset>1714</BeginOffset><EndOffset>1730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması</Text><BeginOffset>1734</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>1830</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kolonya aranması ve bulunan kolonyanın bedelinin hangi kalemden karşılanacağının tartışılması kırk dakikamızı aldı</Text><BeginOffset>1714</BeginOffset><EndOffset>1828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suçluyu iş üstünde yakalamak amacıyla gece nöbeti tutulmasına karar verildi</Text><BeginOffset>1838</BeginOffset><EndOffset>1913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1867</BeginOffset><EndOffset>1875</EndOffset></Span></Conn>
    <Arg1><Span><Text>gece nöbeti tutulmasına karar verildi</Text><BeginOffset>1876</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda suçluyu iş üstünde yakalamak</Text><BeginOffset>1830</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda suçluyu iş üstünde yakalamak amacıyla gece nöbeti tutulmasına karar verildi</Text><BeginOffset>1830</BeginOffset><EndOffset>1913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk nöbet, kura sonucu, Necati Bey'le bana düştü</Text><BeginOffset>1915</BeginOffset><EndOffset>1963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İlk nöbet, kura sonucu, Necati Bey'le bana düştü</Text><BeginOffset>1915</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir termos ıhlamur, iki battaniye ve ne olur ne olmaz diye alınmış bir oklavayla kömürlüğün kapısının ardına mevzilendik</Text><BeginOffset>1965</BeginOffset><EndOffset>2085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir termos ıhlamur, iki battaniye ve ne olur ne olmaz diye alınmış bir oklavayla kömürlüğün kapısının ardına mevzilendik</Text><BeginOffset>1965</BeginOffset><EndOffset>2085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Necati Bey askerlik hatıralarının acemi birliği kısmını bitirmek üzereyken yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2087</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzereyken</Text><BeginOffset>2152</BeginOffset><EndOffset>2161</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2162</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Necati Bey askerlik hatıralarının acemi birliği kısmını bitirmek üzereyken</Text><BeginOffset>2087</BeginOffset><EndOffset>2161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi</Text><BeginOffset>2162</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat ikiyi çeyrek geçiyordu</Text><BeginOffset>2199</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>yukarıdan bir kova tıngırtısı geldi. Saat ikiyi çeyrek geçiyordu</Text><BeginOffset>2162</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlayıp otomatiğe bastık</Text><BeginOffset>2228</BeginOffset><EndOffset>2253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Fırlayıp</Text><BeginOffset>2228</BeginOffset><EndOffset>2236</EndOffset></Span></Conn>
    <Arg1><Span><Text>otomatiğe bastık</Text><BeginOffset>2237</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırlayıp</Text><BeginOffset>2228</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fırlayıp otomatiğe bastık</Text><BeginOffset>2228</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu için toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2255</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2311</BeginOffset><EndOffset>2315</EndOffset></Span></Conn>
    <Arg1><Span><Text>toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2316</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu</Text><BeginOffset>2255</BeginOffset><EndOffset>2310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşımızda, çatı katına geçen ay taşınan, kiracı olduğu için toplantıya çağırmadığımız tıp öğrencisi duruyordu</Text><BeginOffset>2255</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pijamasının paçalarını dizine kadar sıvamıştı</Text><BeginOffset>2367</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Pijamasının paçalarını dizine kadar sıvamıştı</Text><BeginOffset>2367</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oklavayı görünce ellerini bezle birlikte havaya kaldırdı ve her şeyi oracıkta itiraf etti</Text><BeginOffset>2414</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>2423</BeginOffset><EndOffset>2430</EndOffset></Span></Conn>
    <Arg1><Span><Text>ellerini bezle birlikte havaya kaldırdı</Text><BeginOffset>2431</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oklavayı görünce</Text><BeginOffset>2414</BeginOffset><EndOffset>2430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2471</BeginOffset><EndOffset>2473</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oklavayı görünce ellerini bezle birlikte havaya kaldırdı</Text><BeginOffset>2414</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi oracıkta itiraf etti</Text><BeginOffset>2474</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2505</BeginOffset><EndOffset>2510</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve her şeyi oracıkta itiraf etti</Text><BeginOffset>2471</BeginOffset><EndOffset>2503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2511</BeginOffset><EndOffset>2588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Meğer çocuk sınav dönemlerinde uyuyamıyor</Text><BeginOffset>2505</BeginOffset><EndOffset>2546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2548</BeginOffset><EndOffset>2588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ovarsa</Text><BeginOffset>2566</BeginOffset><EndOffset>2572</EndOffset></Span></Conn>
    <Arg1><Span><Text>sakinleşiyormuş</Text><BeginOffset>2573</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak bir yerleri ovarsa</Text><BeginOffset>2548</BeginOffset><EndOffset>2572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Meğer çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş</Text><BeginOffset>2505</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş</Text><BeginOffset>2590</BeginOffset><EndOffset>2645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>2619</BeginOffset><EndOffset>2629</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk gece bitmiş</Text><BeginOffset>2630</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi dairesi otuz metrekare olduğundan</Text><BeginOffset>2590</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2649</BeginOffset><EndOffset>2651</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş</Text><BeginOffset>2590</BeginOffset><EndOffset>2645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>2647</BeginOffset><EndOffset>2648</EndOffset></Span><Span><Text>ne yapsın, merdivene taşmış</Text><BeginOffset>2652</BeginOffset><EndOffset>2679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve her şeyi oracıkta itiraf etti. Meğer çocuk sınav dönemlerinde uyuyamıyor, ancak bir yerleri ovarsa sakinleşiyormuş. Kendi dairesi otuz metrekare olduğundan ilk gece bitmiş. O da ne yapsın, merdivene taşmış</Text><BeginOffset>2471</BeginOffset><EndOffset>2679</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahatsız ettiysem özür dilerim, dedi</Text><BeginOffset>2683</BeginOffset><EndOffset>2719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ettiysem</Text><BeginOffset>2692</BeginOffset><EndOffset>2700</EndOffset></Span></Conn>
    <Arg1><Span><Text>özür dilerim, dedi</Text><BeginOffset>2701</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahatsız ettiysem</Text><BeginOffset>2683</BeginOffset><EndOffset>2700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Rahatsız ettiysem özür dilerim, dedi</Text><BeginOffset>2683</BeginOffset><EndOffset>2719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha olmaz</Text><BeginOffset>2721</BeginOffset><EndOffset>2735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir daha olmaz</Text><BeginOffset>2721</BeginOffset><EndOffset>2735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olmaz tabii, dedi Necati Bey</Text><BeginOffset>2739</BeginOffset><EndOffset>2767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Olmaz tabii, dedi Necati Bey</Text><BeginOffset>2739</BeginOffset><EndOffset>2767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kusura bakma evladım ama burası dağ başı değil</Text><BeginOffset>2769</BeginOffset><EndOffset>2815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2790</BeginOffset><EndOffset>2793</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kusura bakma evladım</Text><BeginOffset>2769</BeginOffset><EndOffset>2789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burası dağ başı değil</Text><BeginOffset>2794</BeginOffset><EndOffset>2815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>ama burası dağ başı değil</Text><BeginOffset>2790</BeginOffset><EndOffset>2815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her işin bir usulü var</Text><BeginOffset>2817</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Olmaz tabii, dedi Necati Bey. Kusura bakma evladım ama burası dağ başı değil. Her işin bir usulü var</Text><BeginOffset>2739</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi pazar yeniden toplandık ve merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>2841</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2872</BeginOffset><EndOffset>2874</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi pazar yeniden toplandık</Text><BeginOffset>2841</BeginOffset><EndOffset>2871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>2875</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>ve merdivenlerin izinsiz silinmesini on bire karşı bir oyla yasakladık</Text><BeginOffset>2872</BeginOffset><EndOffset>2942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>2944</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istiyorsa</Text><BeginOffset>2975</BeginOffset><EndOffset>2984</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>2985</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gence, faaliyetine devam etmek istiyorsa</Text><BeginOffset>2944</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3075</BeginOffset><EndOffset>3081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi</Text><BeginOffset>2944</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kullandığı suyun parası geriye dönük olarak kendisinden tahsil edildi</Text><BeginOffset>3082</BeginOffset><EndOffset>3151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Gence, faaliyetine devam etmek istiyorsa iki fotoğraf, bir ikametgâh belgesi ve sabıka kaydıyla yönetime başvurması tebliğ edildi. Bir de kullandığı suyun parası geriye dönük olarak kendisinden tahsil edildi</Text><BeginOffset>2944</BeginOffset><EndOffset>3151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başvurmadı</Text><BeginOffset>3153</BeginOffset><EndOffset>3163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>3165</BeginOffset><EndOffset>3170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başvurmadı</Text><BeginOffset>3153</BeginOffset><EndOffset>3163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınavları da bitmişti</Text><BeginOffset>3171</BeginOffset><EndOffset>3192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başvurmadı. Zaten sınavları da bitmişti</Text><BeginOffset>3153</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3194</BeginOffset><EndOffset>3284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yükleyip</Text><BeginOffset>3233</BeginOffset><EndOffset>3241</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3242</BeginOffset><EndOffset>3284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip</Text><BeginOffset>3194</BeginOffset><EndOffset>3241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Şubat ortasında eşyasını bir kamyonete yükleyip karşı sıradaki Saadet Apartmanı'na taşındı</Text><BeginOffset>3194</BeginOffset><EndOffset>3284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenlerimiz çok şükür iki ayda o eski, güven veren boz rengine kavuştu</Text><BeginOffset>3286</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3379</BeginOffset><EndOffset>3382</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merdivenlerimiz çok şükür iki ayda o eski, güven veren boz rengine kavuştu</Text><BeginOffset>3286</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saadet'in girişi</Text><BeginOffset>3362</BeginOffset><EndOffset>3378</EndOffset></Span><Span><Text>bugünlerde öyle parlıyor ki öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3383</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>öyle</Text><BeginOffset>3394</BeginOffset><EndOffset>3398</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3408</BeginOffset><EndOffset>3410</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saadet'in girişi ise bugünlerde</Text><BeginOffset>3362</BeginOffset><EndOffset>3393</EndOffset></Span><Span><Text>parlıyor</Text><BeginOffset>3399</BeginOffset><EndOffset>3407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3411</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saadet'in girişi ise bugünlerde öyle parlıyor ki öğleden sonraları perdeleri çekmek zorunda kalıyoruz</Text><BeginOffset>3362</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor ve başını acıyarak sallıyor</Text><BeginOffset>3465</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3515</BeginOffset><EndOffset>3517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor</Text><BeginOffset>3465</BeginOffset><EndOffset>3514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını acıyarak sallıyor</Text><BeginOffset>3518</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>acıyarak</Text><BeginOffset>3525</BeginOffset><EndOffset>3533</EndOffset></Span></Conn>
    <Arg1><Span><Text>sallıyor</Text><BeginOffset>3534</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve başını acıyarak</Text><BeginOffset>3515</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müzeyyen Hanım her sabah pencereden oraya bakıyor ve başını acıyarak sallıyor</Text><BeginOffset>3465</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyduğumuza göre onlar da bu cumartesi olağanüstü toplanıyormuş</Text><BeginOffset>3544</BeginOffset><EndOffset>3607</EndOffset></Span></Arg2>
  </Relation>
</Document>
