<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>192</BeginOffset><EndOffset>198</EndOffset></Span></Conn>
    <Arg1><Span><Text>adını finale yazdırdı</Text><BeginOffset>199</BeginOffset><EndOffset>220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk karşılaşmada 1-0 yenildiği Demirova İdmanyurdu'nu uzatmalar sonunda 3-1 mağlup ederek</Text><BeginOffset>109</BeginOffset><EndOffset>198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkinci Lig yükselme maçlarının yarı final rövanşında Kuzeyspor, ilk karşılaşmada 1-0 yenildiği Demirova İdmanyurdu'nu uzatmalar sonunda 3-1 mağlup ederek adını finale yazdırdı</Text><BeginOffset>45</BeginOffset><EndOffset>220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağanak yağış altında oynanan mücadeleyi Liman Stadı'nda yaklaşık 14 bin seyirci izledi</Text><BeginOffset>222</BeginOffset><EndOffset>309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sağanak yağış altında oynanan mücadeleyi Liman Stadı'nda yaklaşık 14 bin seyirci izledi</Text><BeginOffset>222</BeginOffset><EndOffset>309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biletler satışa çıktığı gün tükendiği için belediye, iskele meydanına dev ekran kurdu</Text><BeginOffset>311</BeginOffset><EndOffset>396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>349</BeginOffset><EndOffset>353</EndOffset></Span></Conn>
    <Arg1><Span><Text>belediye, iskele meydanına dev ekran kurdu</Text><BeginOffset>354</BeginOffset><EndOffset>396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biletler satışa çıktığı gün tükendiği</Text><BeginOffset>311</BeginOffset><EndOffset>348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biletler satışa çıktığı gün tükendiği için belediye, iskele meydanına dev ekran kurdu</Text><BeginOffset>311</BeginOffset><EndOffset>396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güvenlik kurulu kararı gereği konuk takımın taraftarları stada alınmadı</Text><BeginOffset>398</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Güvenlik kurulu kararı gereği konuk takımın taraftarları stada alınmadı</Text><BeginOffset>398</BeginOffset><EndOffset>469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ev sahibi ekip maça baskılı başlamasına karşın ilk golü kalesinde gördü</Text><BeginOffset>471</BeginOffset><EndOffset>542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>511</BeginOffset><EndOffset>517</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilk golü kalesinde gördü</Text><BeginOffset>518</BeginOffset><EndOffset>542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maça baskılı başlamasına</Text><BeginOffset>486</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ilk golü kalesinde gördü</Text><BeginOffset>518</BeginOffset><EndOffset>542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşılaşmanın 17. dakikasında savunmanın kısa düşen geri pası ceza yayı üzerindeki su birikintisine takıldı. Araya giren Tayfun, kaleciyi çalımlayıp topu boş ağlara yuvarladı</Text><BeginOffset>544</BeginOffset><EndOffset>718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Karşılaşmanın 17. dakikasında savunmanın kısa düşen geri pası ceza yayı üzerindeki su birikintisine takıldı</Text><BeginOffset>544</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araya giren Tayfun, kaleciyi çalımlayıp topu boş ağlara yuvarladı</Text><BeginOffset>653</BeginOffset><EndOffset>718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çalımlayıp</Text><BeginOffset>682</BeginOffset><EndOffset>692</EndOffset></Span></Conn>
    <Arg1><Span><Text>topu boş ağlara yuvarladı</Text><BeginOffset>693</BeginOffset><EndOffset>718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaleciyi çalımlayıp</Text><BeginOffset>673</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>Bu golden sonra</Text><BeginOffset>720</BeginOffset><EndOffset>735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Araya giren Tayfun, kaleciyi çalımlayıp topu boş ağlara yuvarladı</Text><BeginOffset>653</BeginOffset><EndOffset>718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün hatlarıyla kendi yarı sahasına çekilen konuk takım, devre bitene dek rakibine tek bir net pozisyon vermedi</Text><BeginOffset>736</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>807</BeginOffset><EndOffset>810</EndOffset></Span></Conn>
    <Arg1><Span><Text>rakibine tek bir net pozisyon vermedi</Text><BeginOffset>811</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>devre bitene</Text><BeginOffset>794</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu golden sonra bütün hatlarıyla kendi yarı sahasına çekilen konuk takım, devre bitene dek rakibine tek bir net pozisyon vermedi</Text><BeginOffset>720</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil-lacivertli futbolcular soyunma odasına giderken tribünlerden ıslık sesleri yükseldi</Text><BeginOffset>850</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>895</BeginOffset><EndOffset>903</EndOffset></Span></Conn>
    <Arg1><Span><Text>tribünlerden ıslık sesleri yükseldi</Text><BeginOffset>904</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil-lacivertli futbolcular soyunma odasına giderken</Text><BeginOffset>850</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yeşil-lacivertli futbolcular soyunma odasına giderken tribünlerden ıslık sesleri yükseldi</Text><BeginOffset>850</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teknik direktör Orhan Kayabaşı ikinci yarıya iki değişiklikle çıktı ve takımını çift santrfora döndürdü</Text><BeginOffset>941</BeginOffset><EndOffset>1044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1009</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teknik direktör Orhan Kayabaşı ikinci yarıya iki değişiklikle çıktı</Text><BeginOffset>941</BeginOffset><EndOffset>1008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>takımını çift santrfora döndürdü</Text><BeginOffset>1012</BeginOffset><EndOffset>1044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Teknik direktör Orhan Kayabaşı ikinci yarıya iki değişiklikle çıktı ve takımını çift santrfora döndürdü</Text><BeginOffset>941</BeginOffset><EndOffset>1044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamle meyvesini çabuk verdi</Text><BeginOffset>1046</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hamle meyvesini çabuk verdi</Text><BeginOffset>1046</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyuna yeni giren 19 yaşındaki Emirhan, 54. dakikada sağ kanattan gelen ortaya ön direkte kafayı vurarak eşitliği sağladı</Text><BeginOffset>1075</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vurarak</Text><BeginOffset>1171</BeginOffset><EndOffset>1178</EndOffset></Span></Conn>
    <Arg1><Span><Text>eşitliği sağladı</Text><BeginOffset>1179</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>54. dakikada sağ kanattan gelen ortaya ön direkte kafayı vurarak</Text><BeginOffset>1114</BeginOffset><EndOffset>1178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Oyuna yeni giren 19 yaşındaki Emirhan, 54. dakikada sağ kanattan gelen ortaya ön direkte kafayı vurarak eşitliği sağladı</Text><BeginOffset>1075</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demirova'nın kaptanı Sezgin, 71. dakikada hakeme itirazdan ikinci sarı kartı görünce oyun tamamen tek kaleye döndü</Text><BeginOffset>1197</BeginOffset><EndOffset>1311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1274</BeginOffset><EndOffset>1281</EndOffset></Span></Conn>
    <Arg1><Span><Text>oyun tamamen tek kaleye döndü</Text><BeginOffset>1282</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demirova'nın kaptanı Sezgin, 71. dakikada hakeme itirazdan ikinci sarı kartı görünce</Text><BeginOffset>1197</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>oyun tamamen tek kaleye döndü</Text><BeginOffset>1282</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeyspor'un iki şutu direkten geri geldi, bir golü de ofsayt gerekçesiyle sayılmadı</Text><BeginOffset>1313</BeginOffset><EndOffset>1397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1365</BeginOffset><EndOffset>1367</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeyspor'un iki şutu direkten geri geldi</Text><BeginOffset>1313</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir golü</Text><BeginOffset>1356</BeginOffset><EndOffset>1364</EndOffset></Span><Span><Text>ofsayt gerekçesiyle sayılmadı</Text><BeginOffset>1368</BeginOffset><EndOffset>1397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>nihayet</Text><BeginOffset>1412</BeginOffset><EndOffset>1419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeyspor'un iki şutu direkten geri geldi, bir golü de ofsayt gerekçesiyle sayılmadı</Text><BeginOffset>1313</BeginOffset><EndOffset>1397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beklenen gol</Text><BeginOffset>1399</BeginOffset><EndOffset>1411</EndOffset></Span><Span><Text>88. dakikada, stoper Volkan'ın karambolde yaptığı vuruşla geldi</Text><BeginOffset>1420</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1485</BeginOffset><EndOffset>1492</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beklenen gol nihayet 88. dakikada, stoper Volkan'ın karambolde yaptığı vuruşla geldi</Text><BeginOffset>1399</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplam skor eşitlendi ve maç uzatmaya gitti</Text><BeginOffset>1493</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1515</BeginOffset><EndOffset>1517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece toplam skor eşitlendi</Text><BeginOffset>1485</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maç uzatmaya gitti</Text><BeginOffset>1518</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece toplam skor eşitlendi ve maç uzatmaya gitti</Text><BeginOffset>1485</BeginOffset><EndOffset>1536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağırlaşan zeminde iki takım da uzatma bölümlerinde pas yapmakta güçlük çekti</Text><BeginOffset>1538</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ağırlaşan zeminde iki takım da uzatma bölümlerinde pas yapmakta güçlük çekti</Text><BeginOffset>1538</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes penaltı atışlarına hazırlanıyordu</Text><BeginOffset>1616</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1657</BeginOffset><EndOffset>1659</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes penaltı atışlarına hazırlanıyordu</Text><BeginOffset>1616</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>117. dakikada sahneye yine Emirhan çıktı</Text><BeginOffset>1660</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ki 117. dakikada sahneye yine Emirhan çıktı</Text><BeginOffset>1657</BeginOffset><EndOffset>1700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orta sahada kaptığı topla otuz metre ilerleyen genç oyuncu, kalecinin önde olduğunu gördü ve aşırtma bir vuruşla skoru belirledi</Text><BeginOffset>1702</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1792</BeginOffset><EndOffset>1794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orta sahada kaptığı topla otuz metre ilerleyen genç oyuncu, kalecinin önde olduğunu gördü</Text><BeginOffset>1702</BeginOffset><EndOffset>1791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşırtma bir vuruşla skoru belirledi</Text><BeginOffset>1795</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Orta sahada kaptığı topla otuz metre ilerleyen genç oyuncu, kalecinin önde olduğunu gördü ve aşırtma bir vuruşla skoru belirledi</Text><BeginOffset>1702</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son düdükle birlikte yüzlerce taraftar tel örgüleri aşarak sahaya girdi</Text><BeginOffset>1832</BeginOffset><EndOffset>1903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>aşarak</Text><BeginOffset>1884</BeginOffset><EndOffset>1890</EndOffset></Span></Conn>
    <Arg1><Span><Text>sahaya girdi</Text><BeginOffset>1891</BeginOffset><EndOffset>1903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tel örgüleri aşarak</Text><BeginOffset>1871</BeginOffset><EndOffset>1890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>adeta</Text><BeginOffset>1910</BeginOffset><EndOffset>1915</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son düdükle birlikte yüzlerce taraftar tel örgüleri aşarak sahaya girdi</Text><BeginOffset>1832</BeginOffset><EndOffset>1903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stat</Text><BeginOffset>1905</BeginOffset><EndOffset>1909</EndOffset></Span><Span><Text>bayram yerine döndü</Text><BeginOffset>1916</BeginOffset><EndOffset>1935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Stat adeta bayram yerine döndü</Text><BeginOffset>1905</BeginOffset><EndOffset>1935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maçın ardından düzenlenen basın toplantısında konuşan Kayabaşı, sezonun büyük bölümünde maaş alamayan oyuncularının bir gün bile antrenmanı aksatmadığını belirterek, "Devre arasında taktik anlatmadım</Text><BeginOffset>1937</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>2091</BeginOffset><EndOffset>2101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Devre arasında taktik anlatmadım. Çocuklara yalnızca ocak ayında kaloriferi yanmayan tesiste nasıl çalıştıklarını hatırlattım. Hepsinin alnından öpüyorum. Ama henüz hiçbir şey kazanmış değiliz. Finali kaybedersek bu geceyi kimse hatırlamaz" dedi</Text><BeginOffset>2104</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sezonun büyük bölümünde maaş alamayan oyuncularının bir gün bile antrenmanı aksatmadığını belirterek</Text><BeginOffset>2001</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Devre arasında taktik anlatmadım</Text><BeginOffset>2104</BeginOffset><EndOffset>2136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklara yalnızca ocak ayında kaloriferi yanmayan tesiste nasıl çalıştıklarını hatırlattım</Text><BeginOffset>2138</BeginOffset><EndOffset>2229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çocuklara yalnızca ocak ayında kaloriferi yanmayan tesiste nasıl çalıştıklarını hatırlattım</Text><BeginOffset>2138</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinin alnından öpüyorum</Text><BeginOffset>2231</BeginOffset><EndOffset>2257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2259</BeginOffset><EndOffset>2262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsinin alnından öpüyorum</Text><BeginOffset>2231</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz hiçbir şey kazanmış değiliz</Text><BeginOffset>2263</BeginOffset><EndOffset>2296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama henüz hiçbir şey kazanmış değiliz</Text><BeginOffset>2259</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Finali kaybedersek bu geceyi kimse hatırlamaz" dedi</Text><BeginOffset>2298</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kaybedersek</Text><BeginOffset>2305</BeginOffset><EndOffset>2316</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu geceyi kimse hatırlamaz</Text><BeginOffset>2317</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Finali kaybedersek</Text><BeginOffset>2298</BeginOffset><EndOffset>2316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Finali kaybedersek bu geceyi kimse hatırlamaz" dedi</Text><BeginOffset>2298</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deneyimli çalıştırıcı, sakatlanarak oyundan çıkan sol bek Hüsnü'nün durumunun bugün çekilecek MR'dan sonra netleşeceğini sözlerine ekledi</Text><BeginOffset>2351</BeginOffset><EndOffset>2488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sakatlanarak</Text><BeginOffset>2374</BeginOffset><EndOffset>2386</EndOffset></Span></Conn>
    <Arg1><Span><Text>oyundan çıkan</Text><BeginOffset>2387</BeginOffset><EndOffset>2400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sakatlanarak</Text><BeginOffset>2374</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2542</BeginOffset><EndOffset>2545</EndOffset></Span></Conn>
    <Arg1><Span><Text>Maçın ardından düzenlenen basın toplantısında konuşan Kayabaşı, sezonun büyük bölümünde maaş alamayan oyuncularının bir gün bile antrenmanı aksatmadığını belirterek, "Devre arasında taktik anlatmadım. Çocuklara yalnızca ocak ayında kaloriferi yanmayan tesiste nasıl çalıştıklarını hatırlattım. Hepsinin alnından öpüyorum. Ama henüz hiçbir şey kazanmış değiliz. Finali kaybedersek bu geceyi kimse hatırlamaz" dedi. Deneyimli çalıştırıcı, sakatlanarak oyundan çıkan sol bek Hüsnü'nün durumunun bugün çekilecek MR'dan sonra netleşeceğini sözlerine ekledi</Text><BeginOffset>1937</BeginOffset><EndOffset>2488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demirova İdmanyurdu Teknik Direktörü Levent Sarıgöl</Text><BeginOffset>2490</BeginOffset><EndOffset>2541</EndOffset></Span><Span><Text>hakem kararlarını eleştirdi</Text><BeginOffset>2546</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Demirova İdmanyurdu Teknik Direktörü Levent Sarıgöl ise hakem kararlarını eleştirdi</Text><BeginOffset>2490</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaptanının yalnızca faulün nedenini sorduğunu, buna rağmen oyundan atıldığını savunan Sarıgöl, "Rakibi tebrik ediyorum ama bu sahada futbol oynanmaz</Text><BeginOffset>2575</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>buna rağmen</Text><BeginOffset>2622</BeginOffset><EndOffset>2633</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaptanının yalnızca faulün nedenini sorduğunu</Text><BeginOffset>2575</BeginOffset><EndOffset>2620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oyundan atıldığını</Text><BeginOffset>2634</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2694</BeginOffset><EndOffset>2697</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rakibi tebrik ediyorum</Text><BeginOffset>2671</BeginOffset><EndOffset>2693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sahada futbol oynanmaz</Text><BeginOffset>2698</BeginOffset><EndOffset>2723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama bu sahada futbol oynanmaz</Text><BeginOffset>2694</BeginOffset><EndOffset>2723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Top sekmiyor, çizgiler görünmüyor</Text><BeginOffset>2725</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Top sekmiyor</Text><BeginOffset>2725</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgiler görünmüyor</Text><BeginOffset>2739</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Top sekmiyor, çizgiler görünmüyor</Text><BeginOffset>2725</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erteleme istedik</Text><BeginOffset>2760</BeginOffset><EndOffset>2776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Erteleme istedik</Text><BeginOffset>2760</BeginOffset><EndOffset>2776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yayın programı bozulmasın diye kabul etmediler</Text><BeginOffset>2778</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2804</BeginOffset><EndOffset>2808</EndOffset></Span></Conn>
    <Arg1><Span><Text>kabul etmediler</Text><BeginOffset>2809</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yayın programı bozulmasın</Text><BeginOffset>2778</BeginOffset><EndOffset>2803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Erteleme istedik, yayın programı bozulmasın diye kabul etmediler</Text><BeginOffset>2760</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elbette bizim de hatamız var</Text><BeginOffset>2826</BeginOffset><EndOffset>2854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Elbette bizim de hatamız var</Text><BeginOffset>2826</BeginOffset><EndOffset>2854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öne geçtikten sonra ikinci golü arayacağımıza saate bakmaya başladık" değerlendirmesinde bulundu</Text><BeginOffset>2856</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2870</BeginOffset><EndOffset>2875</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikinci golü arayacağımıza saate bakmaya başladık" değerlendirmesinde bulundu</Text><BeginOffset>2876</BeginOffset><EndOffset>2952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öne geçtikten</Text><BeginOffset>2856</BeginOffset><EndOffset>2869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>arayacağımıza</Text><BeginOffset>2888</BeginOffset><EndOffset>2901</EndOffset></Span></Conn>
    <Arg1><Span><Text>saate bakmaya başladık" değerlendirmesinde bulundu</Text><BeginOffset>2902</BeginOffset><EndOffset>2952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci golü arayacağımıza</Text><BeginOffset>2876</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öne geçtikten sonra ikinci golü arayacağımıza saate bakmaya başladık" değerlendirmesinde bulundu</Text><BeginOffset>2856</BeginOffset><EndOffset>2952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sözleşmesi ay sonunda bitecek olan Sarıgöl, geleceğiyle ilgili soruları yanıtsız bıraktı</Text><BeginOffset>2954</BeginOffset><EndOffset>3042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sözleşmesi ay sonunda bitecek olan Sarıgöl, geleceğiyle ilgili soruları yanıtsız bıraktı</Text><BeginOffset>2954</BeginOffset><EndOffset>3042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecenin kahramanı Emirhan, iki yıl öncesine kadar babasının balıkçı teknesinde çalışıyordu</Text><BeginOffset>3044</BeginOffset><EndOffset>3134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gecenin kahramanı Emirhan, iki yıl öncesine kadar babasının balıkçı teknesinde çalışıyordu</Text><BeginOffset>3044</BeginOffset><EndOffset>3134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mahalle turnuvasında kulübün malzemecisi tarafından keşfedilen oyuncu, bu sezon ligde toplam 140 dakika süre alabilmişti</Text><BeginOffset>3136</BeginOffset><EndOffset>3260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir mahalle turnuvasında kulübün malzemecisi tarafından keşfedilen oyuncu, bu sezon ligde toplam 140 dakika süre alabilmişti</Text><BeginOffset>3136</BeginOffset><EndOffset>3260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maç topunu formasının altına saklayan genç futbolcu, "Babam denizde olduğundan maça gelemedi</Text><BeginOffset>3262</BeginOffset><EndOffset>3354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>3330</BeginOffset><EndOffset>3340</EndOffset></Span></Conn>
    <Arg1><Span><Text>maça gelemedi</Text><BeginOffset>3341</BeginOffset><EndOffset>3354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denizde olduğundan</Text><BeginOffset>3322</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Babam denizde olduğundan maça gelemedi</Text><BeginOffset>3316</BeginOffset><EndOffset>3354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Golleri telsizden haber vermişler" diye konuştu</Text><BeginOffset>3356</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Golleri telsizden haber vermişler" diye konuştu</Text><BeginOffset>3356</BeginOffset><EndOffset>3403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeyspor, 28 Mayıs'ta tarafsız sahada oynanacak finalde Bozkır Belediyespor ile karşılaşacak</Text><BeginOffset>3405</BeginOffset><EndOffset>3498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kuzeyspor, 28 Mayıs'ta tarafsız sahada oynanacak finalde Bozkır Belediyespor ile karşılaşacak</Text><BeginOffset>3405</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki takımın normal sezondaki her iki maçı da golsüz sona ermişti</Text><BeginOffset>3500</BeginOffset><EndOffset>3564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İki takımın normal sezondaki her iki maçı da golsüz sona ermişti</Text><BeginOffset>3500</BeginOffset><EndOffset>3564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil-lacivertliler rakibini yendiği takdirde yirmi üç yıllık aradan sonra yeniden bir üst ligde mücadele edecek</Text><BeginOffset>3566</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>3603</BeginOffset><EndOffset>3611</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi üç yıllık aradan sonra yeniden bir üst ligde mücadele edecek</Text><BeginOffset>3612</BeginOffset><EndOffset>3678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakibini yendiği</Text><BeginOffset>3586</BeginOffset><EndOffset>3602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Yeşil-lacivertliler rakibini yendiği takdirde yirmi üç yıllık aradan sonra yeniden bir üst ligde mücadele edecek</Text><BeginOffset>3566</BeginOffset><EndOffset>3678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulüp yönetimi, taraftarları final kentine taşımak üzere altmış otobüs kiralandığını duyurdu</Text><BeginOffset>3680</BeginOffset><EndOffset>3772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>3731</BeginOffset><EndOffset>3736</EndOffset></Span></Conn>
    <Arg1><Span><Text>altmış otobüs kiralandığını duyurdu</Text><BeginOffset>3737</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taraftarları final kentine taşımak</Text><BeginOffset>3696</BeginOffset><EndOffset>3730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kulüp yönetimi, taraftarları final kentine taşımak üzere altmış otobüs kiralandığını duyurdu</Text><BeginOffset>3680</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Final biletleri pazartesi günü saat 10.00'da satışa sunulacak</Text><BeginOffset>3774</BeginOffset><EndOffset>3835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Final biletleri pazartesi günü saat 10.00'da satışa sunulacak</Text><BeginOffset>3774</BeginOffset><EndOffset>3835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kombine kart sahipleri ilk iki gün öncelik hakkından yararlanabilecek, kalan biletler ise çarşambadan itibaren stat gişelerinden alınabilecek</Text><BeginOffset>3837</BeginOffset><EndOffset>3978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3923</BeginOffset><EndOffset>3926</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kombine kart sahipleri ilk iki gün öncelik hakkından yararlanabilecek</Text><BeginOffset>3837</BeginOffset><EndOffset>3906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalan biletler</Text><BeginOffset>3908</BeginOffset><EndOffset>3922</EndOffset></Span><Span><Text>çarşambadan itibaren stat gişelerinden alınabilecek</Text><BeginOffset>3927</BeginOffset><EndOffset>3978</EndOffset></Span></Arg2>
  </Relation>
</Document>
