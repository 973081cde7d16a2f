<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda telefonunuzda, haftalardır cevaplamadığınız bir mesaj olduğuna bahse girerim</Text><BeginOffset>38</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtemelen sevmediğiniz birinden gelmedi</Text><BeginOffset>124</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>166</BeginOffset><EndOffset>172</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtemelen sevmediğiniz birinden gelmedi</Text><BeginOffset>124</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok değer verdiğiniz birinden geldi</Text><BeginOffset>174</BeginOffset><EndOffset>209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aksine, çok değer verdiğiniz birinden geldi</Text><BeginOffset>166</BeginOffset><EndOffset>209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu okudunuz, gülümsediniz ve kendinize, buna doğru dürüst bir cevap yazmalıyım, dediniz</Text><BeginOffset>211</BeginOffset><EndOffset>299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Onu okudunuz</Text><BeginOffset>211</BeginOffset><EndOffset>223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülümsediniz</Text><BeginOffset>225</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>238</BeginOffset><EndOffset>240</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülümsediniz</Text><BeginOffset>225</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendinize, buna doğru dürüst bir cevap yazmalıyım, dediniz</Text><BeginOffset>241</BeginOffset><EndOffset>299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>301</BeginOffset><EndOffset>306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu okudunuz, gülümsediniz ve kendinize, buna doğru dürüst bir cevap yazmalıyım, dediniz</Text><BeginOffset>211</BeginOffset><EndOffset>299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradan üç ay geçti</Text><BeginOffset>307</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra aradan üç ay geçti</Text><BeginOffset>301</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir sosyal psikoloğum ve son sekiz yılımı bu üç ayda neler olduğunu anlamaya çalışarak geçirdim</Text><BeginOffset>327</BeginOffset><EndOffset>426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>353</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir sosyal psikoloğum</Text><BeginOffset>327</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son sekiz yılımı bu üç ayda neler olduğunu anlamaya çalışarak geçirdim</Text><BeginOffset>356</BeginOffset><EndOffset>426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çalışarak</Text><BeginOffset>408</BeginOffset><EndOffset>417</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>418</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve son sekiz yılımı bu üç ayda neler olduğunu anlamaya çalışarak</Text><BeginOffset>353</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve son sekiz yılımı bu üç ayda neler olduğunu anlamaya çalışarak geçirdim</Text><BeginOffset>353</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konuyu seçmemin kişisel bir nedeni var</Text><BeginOffset>428</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu konuyu seçmemin kişisel bir nedeni var</Text><BeginOffset>428</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üniversitedeki oda arkadaşım Hannah, babası öldüğünde bana dört sayfalık bir mektup yazmıştı</Text><BeginOffset>471</BeginOffset><EndOffset>563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öldüğünde</Text><BeginOffset>515</BeginOffset><EndOffset>524</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana dört sayfalık bir mektup yazmıştı</Text><BeginOffset>525</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babası öldüğünde</Text><BeginOffset>508</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üniversitedeki oda arkadaşım Hannah, babası öldüğünde bana dört sayfalık bir mektup yazmıştı</Text><BeginOffset>471</BeginOffset><EndOffset>563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektup o kadar güzeldi ki aceleyle yanıtlamaya kıyamadım</Text><BeginOffset>565</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>572</BeginOffset><EndOffset>579</EndOffset></Span><Span><Text>ki</Text><BeginOffset>588</BeginOffset><EndOffset>590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mektup</Text><BeginOffset>565</BeginOffset><EndOffset>571</EndOffset></Span><Span><Text>güzeldi</Text><BeginOffset>580</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aceleyle yanıtlamaya kıyamadım</Text><BeginOffset>591</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>aceleyle yanıtlamaya kıyamadım</Text><BeginOffset>591</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sakin bir hafta sonu beklemeye karar verdim</Text><BeginOffset>623</BeginOffset><EndOffset>666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sakin bir hafta sonu beklemeye karar verdim</Text><BeginOffset>623</BeginOffset><EndOffset>666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay geçince artık gecikmeyi de açıklamam gerekiyordu</Text><BeginOffset>668</BeginOffset><EndOffset>723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçince</Text><BeginOffset>675</BeginOffset><EndOffset>682</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık gecikmeyi de açıklamam gerekiyordu</Text><BeginOffset>683</BeginOffset><EndOffset>723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ay geçince</Text><BeginOffset>668</BeginOffset><EndOffset>682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bir ay geçince artık gecikmeyi de açıklamam gerekiyordu</Text><BeginOffset>668</BeginOffset><EndOffset>723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekledikçe yazmam gereken mektup uzuyor, mektup uzadıkça ben daha çok bekliyordum</Text><BeginOffset>725</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Bekledikçe</Text><BeginOffset>725</BeginOffset><EndOffset>735</EndOffset></Span></Conn>
    <Arg1><Span><Text>yazmam gereken mektup uzuyor</Text><BeginOffset>736</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekledikçe</Text><BeginOffset>725</BeginOffset><EndOffset>735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bekledikçe yazmam gereken mektup uzuyor</Text><BeginOffset>725</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektup uzadıkça ben daha çok bekliyordum</Text><BeginOffset>766</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzadıkça</Text><BeginOffset>773</BeginOffset><EndOffset>781</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben daha çok bekliyordum</Text><BeginOffset>782</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektup uzadıkça</Text><BeginOffset>766</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>808</BeginOffset><EndOffset>816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir ay geçince artık gecikmeyi de açıklamam gerekiyordu. Bekledikçe yazmam gereken mektup uzuyor, mektup uzadıkça ben daha çok bekliyordum</Text><BeginOffset>668</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>faizi her gün işleyen bir borcun altına girmiştim</Text><BeginOffset>818</BeginOffset><EndOffset>867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Kısacası, faizi her gün işleyen bir borcun altına girmiştim</Text><BeginOffset>808</BeginOffset><EndOffset>867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En yakın arkadaşımla, aramızda tek bir kötü söz geçmeksizin on bir yıl konuşmadık</Text><BeginOffset>869</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>geçmeksizin</Text><BeginOffset>917</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bir yıl konuşmadık</Text><BeginOffset>929</BeginOffset><EndOffset>950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En yakın arkadaşımla, aramızda tek bir kötü söz geçmeksizin</Text><BeginOffset>869</BeginOffset><EndOffset>928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En yakın arkadaşımla, aramızda tek bir kötü söz geçmeksizin on bir yıl konuşmadık</Text><BeginOffset>869</BeginOffset><EndOffset>950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun ne kadar yaygın olduğunu görmek için laboratuvarımıza altı yüz kişi davet ettik</Text><BeginOffset>952</BeginOffset><EndOffset>1037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>990</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>laboratuvarımıza altı yüz kişi davet ettik</Text><BeginOffset>995</BeginOffset><EndOffset>1037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun ne kadar yaygın olduğunu görmek</Text><BeginOffset>952</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>laboratuvarımıza altı yüz kişi davet ettik</Text><BeginOffset>995</BeginOffset><EndOffset>1037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan, bağlantılarının koptuğu ve özledikleri birini düşünmelerini istedik</Text><BeginOffset>1039</BeginOffset><EndOffset>1116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onlardan, bağlantılarının koptuğu ve özledikleri birini düşünmelerini istedik</Text><BeginOffset>1039</BeginOffset><EndOffset>1116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemen herkesin aklına on saniye içinde bir isim geldi</Text><BeginOffset>1118</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>1173</BeginOffset><EndOffset>1181</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlardan, bağlantılarının koptuğu ve özledikleri birini düşünmelerini istedik. Hemen herkesin aklına on saniye içinde bir isim geldi</Text><BeginOffset>1039</BeginOffset><EndOffset>1171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kişiye iki satırlık bir not yazmalarını söyledik</Text><BeginOffset>1182</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ardından o kişiye iki satırlık bir not yazmalarını söyledik</Text><BeginOffset>1173</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Numara ellerindeydi, not hazırdı ve yapacak başka hiçbir işleri yoktu</Text><BeginOffset>1234</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Numara ellerindeydi</Text><BeginOffset>1234</BeginOffset><EndOffset>1253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>not hazırdı</Text><BeginOffset>1255</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1267</BeginOffset><EndOffset>1269</EndOffset></Span></Conn>
    <Arg1><Span><Text>not hazırdı</Text><BeginOffset>1255</BeginOffset><EndOffset>1266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapacak başka hiçbir işleri yoktu</Text><BeginOffset>1270</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Numara ellerindeydi, not hazırdı ve yapacak başka hiçbir işleri yoktu</Text><BeginOffset>1234</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce kaçı gönder tuşuna bastı</Text><BeginOffset>1305</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaçı</Text><BeginOffset>1311</BeginOffset><EndOffset>1315</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnızca dörtte biri</Text><BeginOffset>1337</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizce kaçı gönder tuşuna bastı</Text><BeginOffset>1305</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>1359</BeginOffset><EndOffset>1364</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnızca dörtte biri</Text><BeginOffset>1337</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları mesajı göndermektense yarım saat boyunca vergi formu doldurmayı tercih etti</Text><BeginOffset>1365</BeginOffset><EndOffset>1449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>göndermektense</Text><BeginOffset>1381</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarım saat boyunca vergi formu doldurmayı tercih etti</Text><BeginOffset>1396</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesajı göndermektense</Text><BeginOffset>1374</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hatta bazıları mesajı göndermektense yarım saat boyunca vergi formu doldurmayı tercih etti</Text><BeginOffset>1359</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, onlara gerçekten böyle bir seçenek sunduk</Text><BeginOffset>1451</BeginOffset><EndOffset>1498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, onlara gerçekten böyle bir seçenek sunduk</Text><BeginOffset>1451</BeginOffset><EndOffset>1498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar neden korkuyordu</Text><BeginOffset>1500</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1512</BeginOffset><EndOffset>1517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karşı tarafın bunca zamandır kendilerine kızgın olduğunu düşünüyorlardı</Text><BeginOffset>1530</BeginOffset><EndOffset>1601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar neden korkuyordu</Text><BeginOffset>1500</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1607</BeginOffset><EndOffset>1609</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karşı tarafın bunca zamandır kendilerine kızgın olduğunu düşünüyorlardı</Text><BeginOffset>1530</BeginOffset><EndOffset>1601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>1603</BeginOffset><EndOffset>1606</EndOffset></Span><Span><Text>izinlerini alarak karşı tarafı aradık</Text><BeginOffset>1610</BeginOffset><EndOffset>1647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>1621</BeginOffset><EndOffset>1627</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşı tarafı aradık</Text><BeginOffset>1628</BeginOffset><EndOffset>1647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>izinlerini alarak</Text><BeginOffset>1610</BeginOffset><EndOffset>1627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1649</BeginOffset><EndOffset>1651</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz de izinlerini alarak karşı tarafı aradık</Text><BeginOffset>1603</BeginOffset><EndOffset>1647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte işin ilginçleştiği yer burası</Text><BeginOffset>1652</BeginOffset><EndOffset>1686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte işin ilginçleştiği yer burası</Text><BeginOffset>1649</BeginOffset><EndOffset>1686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradığımız kişilerin büyük çoğunluğu, sessizliğin kendi suçu olduğuna inanıyordu</Text><BeginOffset>1688</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Aradığımız kişilerin büyük çoğunluğu, sessizliğin kendi suçu olduğuna inanıyordu</Text><BeginOffset>1688</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son mesajı kimin yazdığını hatırlamıyorlardı bile</Text><BeginOffset>1770</BeginOffset><EndOffset>1819</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1821</BeginOffset><EndOffset>1825</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karşı tarafın bunca zamandır kendilerine kızgın olduğunu düşünüyorlardı. Biz de izinlerini alarak karşı tarafı aradık. Ve işte işin ilginçleştiği yer burası. Aradığımız kişilerin büyük çoğunluğu, sessizliğin kendi suçu olduğuna inanıyordu. Son mesajı kimin yazdığını hatırlamıyorlardı bile</Text><BeginOffset>1530</BeginOffset><EndOffset>1819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki ayrı şehirde iki insan oturmuş, aynı suç için birbirinden saklanıyordu</Text><BeginOffset>1826</BeginOffset><EndOffset>1900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>1902</BeginOffset><EndOffset>1914</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani iki ayrı şehirde iki insan oturmuş, aynı suç için birbirinden saklanıyordu</Text><BeginOffset>1821</BeginOffset><EndOffset>1900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belleğimizin son derece benmerkezci bir muhasebeci olması</Text><BeginOffset>1916</BeginOffset><EndOffset>1973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, belleğimizin son derece benmerkezci bir muhasebeci olması</Text><BeginOffset>1902</BeginOffset><EndOffset>1973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi ihmallerimizi bütün ayrıntılarıyla kaydederken başkalarınınkini çoğu zaman fark etmeyiz</Text><BeginOffset>1975</BeginOffset><EndOffset>2068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kaydederken</Text><BeginOffset>2016</BeginOffset><EndOffset>2027</EndOffset></Span></Conn>
    <Arg1><Span><Text>başkalarınınkini çoğu zaman fark etmeyiz</Text><BeginOffset>2028</BeginOffset><EndOffset>2068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi ihmallerimizi bütün ayrıntılarıyla kaydederken</Text><BeginOffset>1975</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, belleğimizin son derece benmerkezci bir muhasebeci olması. Kendi ihmallerimizi bütün ayrıntılarıyla kaydederken başkalarınınkini çoğu zaman fark etmeyiz</Text><BeginOffset>1902</BeginOffset><EndOffset>2068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci bir yanılgımız daha var</Text><BeginOffset>2070</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci bir yanılgımız daha var</Text><BeginOffset>2070</BeginOffset><EndOffset>2100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gönderenler sözcüklere odaklanıyor; yeterince zeki, yeterince sıcak olup olmadıklarını dert ediyorlar. Alıcılar ise neredeyse sadece ekranda beliren isme tepki veriyor</Text><BeginOffset>2102</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Gönderenler sözcüklere odaklanıyor</Text><BeginOffset>2102</BeginOffset><EndOffset>2136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeterince zeki, yeterince sıcak olup olmadıklarını dert ediyorlar</Text><BeginOffset>2138</BeginOffset><EndOffset>2203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2214</BeginOffset><EndOffset>2217</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gönderenler sözcüklere odaklanıyor; yeterince zeki, yeterince sıcak olup olmadıklarını dert ediyorlar</Text><BeginOffset>2102</BeginOffset><EndOffset>2203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alıcılar</Text><BeginOffset>2205</BeginOffset><EndOffset>2213</EndOffset></Span><Span><Text>neredeyse sadece ekranda beliren isme tepki veriyor</Text><BeginOffset>2218</BeginOffset><EndOffset>2269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>2271</BeginOffset><EndOffset>2278</EndOffset></Span></Conn>
    <Arg1><Span><Text>Alıcılar ise neredeyse sadece ekranda beliren isme tepki veriyor</Text><BeginOffset>2205</BeginOffset><EndOffset>2269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özenle yazılmış uzun özürlerle “Aklıma geldin” gibi iki sözcüklük mesajları karşılaştırdığımızda yarattıkları sevinç arasında hiçbir fark bulamadık</Text><BeginOffset>2279</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>karşılaştırdığımızda</Text><BeginOffset>2355</BeginOffset><EndOffset>2375</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarattıkları sevinç arasında hiçbir fark bulamadık</Text><BeginOffset>2376</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nitekim özenle yazılmış uzun özürlerle “Aklıma geldin” gibi iki sözcüklük mesajları karşılaştırdığımızda</Text><BeginOffset>2271</BeginOffset><EndOffset>2375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2428</BeginOffset><EndOffset>2435</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarattıkları sevinç arasında hiçbir fark bulamadık</Text><BeginOffset>2376</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısa olanlar daha çabuk cevap aldı</Text><BeginOffset>2436</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2472</BeginOffset><EndOffset>2477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında kısa olanlar daha çabuk cevap aldı</Text><BeginOffset>2428</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşı tarafa yeni bir ödev yüklemiyorlardı</Text><BeginOffset>2478</BeginOffset><EndOffset>2520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aslında kısa olanlar daha çabuk cevap aldı, çünkü karşı tarafa yeni bir ödev yüklemiyorlardı</Text><BeginOffset>2428</BeginOffset><EndOffset>2520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sevdiğim katılımcımız, seksen bir yaşında emekli bir itfaiyeciydi</Text><BeginOffset>2522</BeginOffset><EndOffset>2590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>En sevdiğim katılımcımız, seksen bir yaşında emekli bir itfaiyeciydi</Text><BeginOffset>2522</BeginOffset><EndOffset>2590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatı boyunca yanan binalara girmişti ama eski ekip arkadaşının numarasına bakarken elleri titriyordu</Text><BeginOffset>2592</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2631</BeginOffset><EndOffset>2634</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayatı boyunca yanan binalara girmişti</Text><BeginOffset>2592</BeginOffset><EndOffset>2630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski ekip arkadaşının numarasına bakarken elleri titriyordu</Text><BeginOffset>2635</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakarken</Text><BeginOffset>2668</BeginOffset><EndOffset>2676</EndOffset></Span></Conn>
    <Arg1><Span><Text>elleri titriyordu</Text><BeginOffset>2677</BeginOffset><EndOffset>2694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama eski ekip arkadaşının numarasına bakarken</Text><BeginOffset>2631</BeginOffset><EndOffset>2676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>ama eski ekip arkadaşının numarasına bakarken elleri titriyordu</Text><BeginOffset>2631</BeginOffset><EndOffset>2694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesajını asistanıma tam dokuz kez yeniden yazdırdı</Text><BeginOffset>2696</BeginOffset><EndOffset>2746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mesajını asistanıma tam dokuz kez yeniden yazdırdı</Text><BeginOffset>2696</BeginOffset><EndOffset>2746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gönderdiği son hali şuydu: “Merdivenim hâlâ sende</Text><BeginOffset>2748</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gönderdiği son hali şuydu</Text><BeginOffset>2748</BeginOffset><EndOffset>2773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenim hâlâ sende</Text><BeginOffset>2776</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>şimdi</Text><BeginOffset>2809</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesajını asistanıma tam dokuz kez yeniden yazdırdı. Gönderdiği son hali şuydu: “Merdivenim hâlâ sende</Text><BeginOffset>2696</BeginOffset><EndOffset>2797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki adam</Text><BeginOffset>2800</BeginOffset><EndOffset>2808</EndOffset></Span><Span><Text>her çarşamba birlikte kahvaltı ediyor ve bildiğim kadarıyla merdivenin kime ait olduğu konusunda henüz anlaşabilmiş değiller</Text><BeginOffset>2815</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2853</BeginOffset><EndOffset>2855</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki adam şimdi her çarşamba birlikte kahvaltı ediyor</Text><BeginOffset>2800</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiğim kadarıyla merdivenin kime ait olduğu konusunda henüz anlaşabilmiş değiller</Text><BeginOffset>2856</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki adam şimdi her çarşamba birlikte kahvaltı ediyor ve bildiğim kadarıyla merdivenin kime ait olduğu konusunda henüz anlaşabilmiş değiller</Text><BeginOffset>2800</BeginOffset><EndOffset>2939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada dikkatli olmak istiyorum</Text><BeginOffset>2941</BeginOffset><EndOffset>2972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Burada dikkatli olmak istiyorum</Text><BeginOffset>2941</BeginOffset><EndOffset>2972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı ilişkiler iyi bir sebeple biter ve bazı kapıların kapalı kalması gerekir</Text><BeginOffset>2974</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3011</BeginOffset><EndOffset>3013</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı ilişkiler iyi bir sebeple biter</Text><BeginOffset>2974</BeginOffset><EndOffset>3010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı kapıların kapalı kalması gerekir</Text><BeginOffset>3014</BeginOffset><EndOffset>3051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bazı ilişkiler iyi bir sebeple biter ve bazı kapıların kapalı kalması gerekir</Text><BeginOffset>2974</BeginOffset><EndOffset>3051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size zarar vermiş birini aramanızı önermiyorum</Text><BeginOffset>3053</BeginOffset><EndOffset>3099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Size zarar vermiş birini aramanızı önermiyorum</Text><BeginOffset>3053</BeginOffset><EndOffset>3099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, kimsenin bitirmeye karar vermediği arkadaşlıklardan söz ediyorum</Text><BeginOffset>3101</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben, kimsenin bitirmeye karar vermediği arkadaşlıklardan söz ediyorum</Text><BeginOffset>3101</BeginOffset><EndOffset>3170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlı insanlarla yaptığımız görüşmelerde, kavgayla kaybedilen her dosta karşılık bu şekilde kaybedilmiş beş dost saydık</Text><BeginOffset>3172</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Yaşlı insanlarla yaptığımız görüşmelerde, kavgayla kaybedilen her dosta karşılık bu şekilde kaybedilmiş beş dost saydık</Text><BeginOffset>3172</BeginOffset><EndOffset>3291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızlığı büyük toplumsal güçlerle açıklamaya alışkınız ama onun hatırı sayılır bir kısmı düpedüz mahcubiyetten oluşuyor</Text><BeginOffset>3293</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3350</BeginOffset><EndOffset>3353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnızlığı büyük toplumsal güçlerle açıklamaya alışkınız</Text><BeginOffset>3293</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun hatırı sayılır bir kısmı düpedüz mahcubiyetten oluşuyor</Text><BeginOffset>3354</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnızlığı büyük toplumsal güçlerle açıklamaya alışkınız ama onun hatırı sayılır bir kısmı düpedüz mahcubiyetten oluşuyor</Text><BeginOffset>3293</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları yayımladıktan sonra bile Hannah'ya yazmam bir yılımı aldı</Text><BeginOffset>3416</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>3443</BeginOffset><EndOffset>3453</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hannah'ya yazmam bir yılımı aldı</Text><BeginOffset>3454</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sonuçları yayımladıktan</Text><BeginOffset>3416</BeginOffset><EndOffset>3442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Bu sonuçları yayımladıktan sonra bile Hannah'ya yazmam bir yılımı aldı</Text><BeginOffset>3416</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şeyin uzmanı olmak sizi ondan korumuyor</Text><BeginOffset>3488</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>3533</BeginOffset><EndOffset>3540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sonuçları yayımladıktan sonra bile Hannah'ya yazmam bir yılımı aldı. Bir şeyin uzmanı olmak sizi ondan korumuyor</Text><BeginOffset>3416</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir havaalanında, ikimizin de nefret ettiği o tarçınlı şekerlerin fotoğrafını çekip ona yolladım</Text><BeginOffset>3541</BeginOffset><EndOffset>3637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekip</Text><BeginOffset>3619</BeginOffset><EndOffset>3624</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona yolladım</Text><BeginOffset>3625</BeginOffset><EndOffset>3637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda bir havaalanında, ikimizin de nefret ettiği o tarçınlı şekerlerin fotoğrafını çekip</Text><BeginOffset>3533</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sonunda bir havaalanında, ikimizin de nefret ettiği o tarçınlı şekerlerin fotoğrafını çekip ona yolladım</Text><BeginOffset>3533</BeginOffset><EndOffset>3637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevap dört dakikada geldi</Text><BeginOffset>3639</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cevap dört dakikada geldi</Text><BeginOffset>3639</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni o ağır mektupla korkutup kaçırdığını sanıyormuş</Text><BeginOffset>3666</BeginOffset><EndOffset>3718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>korkutup</Text><BeginOffset>3687</BeginOffset><EndOffset>3695</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaçırdığını sanıyormuş</Text><BeginOffset>3696</BeginOffset><EndOffset>3718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni o ağır mektupla korkutup</Text><BeginOffset>3666</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beni o ağır mektupla korkutup kaçırdığını sanıyormuş</Text><BeginOffset>3666</BeginOffset><EndOffset>3718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuşmamın bitmesine kırk saniye var ve ben bu süreyi size bırakıyorum</Text><BeginOffset>3720</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3757</BeginOffset><EndOffset>3759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Konuşmamın bitmesine kırk saniye var</Text><BeginOffset>3720</BeginOffset><EndOffset>3756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu süreyi size bırakıyorum</Text><BeginOffset>3760</BeginOffset><EndOffset>3790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Konuşmamın bitmesine kırk saniye var ve ben bu süreyi size bırakıyorum</Text><BeginOffset>3720</BeginOffset><EndOffset>3790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi düşündüğünüzü biliyorsunuz</Text><BeginOffset>3792</BeginOffset><EndOffset>3823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>3825</BeginOffset><EndOffset>3832</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimi düşündüğünüzü biliyorsunuz</Text><BeginOffset>3792</BeginOffset><EndOffset>3823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonlarınızı çıkarın</Text><BeginOffset>3833</BeginOffset><EndOffset>3856</EndOffset></Span></Arg2>
  </Relation>
</Document>
