<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>71</BeginOffset><EndOffset>75</EndOffset></Span></Conn>
    <Arg1><Span><Text>on altı yıl önce kapısına kilit vurulan Yukarı Çiğdemli Köyü İlkokulunda dün sabah yeniden ders zili çaldı</Text><BeginOffset>76</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrencisi kalmadığı</Text><BeginOffset>51</BeginOffset><EndOffset>70</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Öğrencisi kalmadığı için on altı yıl önce kapısına kilit vurulan Yukarı Çiğdemli Köyü İlkokulunda dün sabah yeniden ders zili çaldı</Text><BeginOffset>51</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük kentlerden köye dönen ailelerin sayısı artınca okul çağındaki çocukların sayısı 17'ye yükseldi</Text><BeginOffset>184</BeginOffset><EndOffset>284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>artınca</Text><BeginOffset>229</BeginOffset><EndOffset>236</EndOffset></Span></Conn>
    <Arg1><Span><Text>okul çağındaki çocukların sayısı 17'ye yükseldi</Text><BeginOffset>237</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük kentlerden köye dönen ailelerin sayısı artınca</Text><BeginOffset>184</BeginOffset><EndOffset>236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük kentlerden köye dönen ailelerin sayısı artınca okul çağındaki çocukların sayısı 17'ye yükseldi</Text><BeginOffset>184</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çocuklar geçen yıla kadar her sabah altıda kalkıyor ve 28 kilometre uzaklıktaki ilçe merkezine minibüsle taşınıyordu</Text><BeginOffset>286</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>341</BeginOffset><EndOffset>343</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çocuklar geçen yıla kadar her sabah altıda kalkıyor</Text><BeginOffset>286</BeginOffset><EndOffset>340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>28 kilometre uzaklıktaki ilçe merkezine minibüsle taşınıyordu</Text><BeginOffset>344</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bu çocuklar geçen yıla kadar her sabah altıda kalkıyor ve 28 kilometre uzaklıktaki ilçe merkezine minibüsle taşınıyordu</Text><BeginOffset>286</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın yol sık sık kapandığından öğrenciler bir dönemde ortalama yirmi gün derse giremiyordu</Text><BeginOffset>407</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kapandığından</Text><BeginOffset>425</BeginOffset><EndOffset>438</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğrenciler bir dönemde ortalama yirmi gün derse giremiyordu</Text><BeginOffset>439</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın yol sık sık kapandığından</Text><BeginOffset>407</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bunun üzerine</Text><BeginOffset>508</BeginOffset><EndOffset>521</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kışın yol sık sık kapandığından öğrenciler bir dönemde ortalama yirmi gün derse giremiyordu</Text><BeginOffset>407</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veliler bunun üzerine imza toplayarak kaymakamlığa başvurdu</Text><BeginOffset>500</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>toplayarak</Text><BeginOffset>527</BeginOffset><EndOffset>537</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaymakamlığa başvurdu</Text><BeginOffset>538</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun üzerine imza toplayarak</Text><BeginOffset>508</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Veliler bunun üzerine imza toplayarak kaymakamlığa başvurdu</Text><BeginOffset>500</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başvuru olumlu karşılandı ancak yıllardır saman deposu olarak kullanılan taş binanın onarımı için bütçede ödenek bulunamadı</Text><BeginOffset>561</BeginOffset><EndOffset>684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>587</BeginOffset><EndOffset>592</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başvuru olumlu karşılandı</Text><BeginOffset>561</BeginOffset><EndOffset>586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllardır saman deposu olarak kullanılan taş binanın onarımı için bütçede ödenek bulunamadı</Text><BeginOffset>593</BeginOffset><EndOffset>684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ancak yıllardır saman deposu olarak kullanılan taş binanın onarımı için bütçede ödenek bulunamadı</Text><BeginOffset>587</BeginOffset><EndOffset>684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler bir yıl daha beklemek yerine işi imeceyle yapmaya karar verdi</Text><BeginOffset>686</BeginOffset><EndOffset>756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>717</BeginOffset><EndOffset>723</EndOffset></Span></Conn>
    <Arg1><Span><Text>işi imeceyle yapmaya karar verdi</Text><BeginOffset>724</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yıl daha beklemek</Text><BeginOffset>695</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Köylüler bir yıl daha beklemek yerine işi imeceyle yapmaya karar verdi</Text><BeginOffset>686</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatının kerestesini orman kooperatifi verdi, pencereleri de Almanya'daki hemşehri derneği yaptırdı</Text><BeginOffset>758</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>815</BeginOffset><EndOffset>817</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çatının kerestesini orman kooperatifi verdi</Text><BeginOffset>758</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pencereleri</Text><BeginOffset>803</BeginOffset><EndOffset>814</EndOffset></Span><Span><Text>Almanya'daki hemşehri derneği yaptırdı</Text><BeginOffset>818</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Çatının kerestesini orman kooperatifi verdi, pencereleri de Almanya'daki hemşehri derneği yaptırdı</Text><BeginOffset>758</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkekler gündüz tarlada çalışıp akşam traktör farlarının ışığında sıva yaptı</Text><BeginOffset>858</BeginOffset><EndOffset>934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çalışıp</Text><BeginOffset>882</BeginOffset><EndOffset>889</EndOffset></Span></Conn>
    <Arg1><Span><Text>akşam traktör farlarının ışığında sıva yaptı</Text><BeginOffset>890</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gündüz tarlada çalışıp</Text><BeginOffset>867</BeginOffset><EndOffset>889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>945</BeginOffset><EndOffset>948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erkekler gündüz tarlada çalışıp akşam traktör farlarının ışığında sıva yaptı</Text><BeginOffset>858</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlar</Text><BeginOffset>936</BeginOffset><EndOffset>944</EndOffset></Span><Span><Text>bahçeyi temizledi ve sınıfın perdelerini dikti</Text><BeginOffset>949</BeginOffset><EndOffset>995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>967</BeginOffset><EndOffset>969</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlar ise bahçeyi temizledi</Text><BeginOffset>936</BeginOffset><EndOffset>966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınıfın perdelerini dikti</Text><BeginOffset>970</BeginOffset><EndOffset>995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>1037</BeginOffset><EndOffset>1044</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çatının kerestesini orman kooperatifi verdi, pencereleri de Almanya'daki hemşehri derneği yaptırdı. Erkekler gündüz tarlada çalışıp akşam traktör farlarının ışığında sıva yaptı. Kadınlar ise bahçeyi temizledi ve sınıfın perdelerini dikti</Text><BeginOffset>758</BeginOffset><EndOffset>995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müteahhitlerin altı ay süre istediği iş</Text><BeginOffset>997</BeginOffset><EndOffset>1036</EndOffset></Span><Span><Text>kırk günde tamamlandı</Text><BeginOffset>1045</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müteahhitlerin altı ay süre istediği iş böylece kırk günde tamamlandı</Text><BeginOffset>997</BeginOffset><EndOffset>1066</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun kayıp pirinç zili, bir ahırda koyun çanı olarak bulundu</Text><BeginOffset>1068</BeginOffset><EndOffset>1130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Okulun kayıp pirinç zili, bir ahırda koyun çanı olarak bulundu</Text><BeginOffset>1068</BeginOffset><EndOffset>1130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köy muhtarı Hidayet Erkoç, açılış töreninde yaptığı konuşmada, kendisinin de aynı sıralarda okuduğunu ve okulun kapandığı günü bir cenaze gibi hatırladığını belirterek, "Okul gidince öğretmen gitti, arkasından genç aileler gitti</Text><BeginOffset>1132</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1234</BeginOffset><EndOffset>1236</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köy muhtarı Hidayet Erkoç, açılış töreninde yaptığı konuşmada, kendisinin de aynı sıralarda okuduğunu</Text><BeginOffset>1132</BeginOffset><EndOffset>1233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulun kapandığı günü bir cenaze gibi hatırladığını</Text><BeginOffset>1237</BeginOffset><EndOffset>1288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>1289</BeginOffset><EndOffset>1299</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okul gidince öğretmen gitti, arkasından genç aileler gitti. Sonra bakkal kapandı. Yüz on haneden on dokuz haneye düştük. Kışın bir hastamız olsa arabaya taşıyacak dört adam bulamıyorduk. Meğer köyü ayakta tutan bu iki odaymış. Bu sabah çocukların sesini duyduğumda ağlamamak için kendimi zor tuttum" dedi</Text><BeginOffset>1302</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>açılış töreninde yaptığı konuşmada, kendisinin de aynı sıralarda okuduğunu ve okulun kapandığı günü bir cenaze gibi hatırladığını belirterek</Text><BeginOffset>1159</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>gidince</Text><BeginOffset>1307</BeginOffset><EndOffset>1314</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretmen gitti</Text><BeginOffset>1315</BeginOffset><EndOffset>1329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul gidince</Text><BeginOffset>1302</BeginOffset><EndOffset>1314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>arkasından</Text><BeginOffset>1331</BeginOffset><EndOffset>1341</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretmen gitti</Text><BeginOffset>1315</BeginOffset><EndOffset>1329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genç aileler gitti</Text><BeginOffset>1342</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1362</BeginOffset><EndOffset>1367</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkasından genç aileler gitti</Text><BeginOffset>1331</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakkal kapandı</Text><BeginOffset>1368</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Okul gidince öğretmen gitti, arkasından genç aileler gitti. Sonra bakkal kapandı</Text><BeginOffset>1302</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz on haneden on dokuz haneye düştük</Text><BeginOffset>1384</BeginOffset><EndOffset>1421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Yüz on haneden on dokuz haneye düştük</Text><BeginOffset>1384</BeginOffset><EndOffset>1421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın bir hastamız olsa arabaya taşıyacak dört adam bulamıyorduk</Text><BeginOffset>1423</BeginOffset><EndOffset>1487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsa</Text><BeginOffset>1442</BeginOffset><EndOffset>1446</EndOffset></Span></Conn>
    <Arg1><Span><Text>arabaya taşıyacak dört adam bulamıyorduk</Text><BeginOffset>1447</BeginOffset><EndOffset>1487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın bir hastamız olsa</Text><BeginOffset>1423</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1489</BeginOffset><EndOffset>1494</EndOffset></Span></Conn>
    <Arg1><Span><Text>Okul gidince öğretmen gitti, arkasından genç aileler gitti. Sonra bakkal kapandı. Yüz on haneden on dokuz haneye düştük. Kışın bir hastamız olsa arabaya taşıyacak dört adam bulamıyorduk</Text><BeginOffset>1302</BeginOffset><EndOffset>1487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyü ayakta tutan bu iki odaymış</Text><BeginOffset>1495</BeginOffset><EndOffset>1527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer köyü ayakta tutan bu iki odaymış</Text><BeginOffset>1489</BeginOffset><EndOffset>1527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sabah çocukların sesini duyduğumda ağlamamak için kendimi zor tuttum" dedi</Text><BeginOffset>1529</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyduğumda</Text><BeginOffset>1556</BeginOffset><EndOffset>1566</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağlamamak için kendimi zor tuttum</Text><BeginOffset>1567</BeginOffset><EndOffset>1600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sabah çocukların sesini duyduğumda</Text><BeginOffset>1529</BeginOffset><EndOffset>1566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1577</BeginOffset><EndOffset>1581</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi zor tuttum</Text><BeginOffset>1582</BeginOffset><EndOffset>1600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağlamamak</Text><BeginOffset>1567</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sabah çocukların sesini duyduğumda ağlamamak için kendimi zor tuttum" dedi</Text><BeginOffset>1529</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köye dönüşün başlıca nedeni, kentlerde yükselen kiralar</Text><BeginOffset>1608</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Köye dönüşün başlıca nedeni, kentlerde yükselen kiralar</Text><BeginOffset>1608</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstanbul'da on dört yıl bir tekstil atölyesinde çalıştıktan sonra eşi ve üç çocuğuyla baba evine yerleşen Yasemin Akbulut, iki maaştan birinin olduğu gibi ev sahibine gittiğini anlattı</Text><BeginOffset>1665</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1725</BeginOffset><EndOffset>1730</EndOffset></Span></Conn>
    <Arg1><Span><Text>eşi ve üç çocuğuyla baba evine yerleşen Yasemin Akbulut, iki maaştan birinin olduğu gibi ev sahibine gittiğini anlattı</Text><BeginOffset>1731</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstanbul'da on dört yıl bir tekstil atölyesinde çalıştıktan</Text><BeginOffset>1665</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İstanbul'da on dört yıl bir tekstil atölyesinde çalıştıktan sonra eşi ve üç çocuğuyla baba evine yerleşen Yasemin Akbulut, iki maaştan birinin olduğu gibi ev sahibine gittiğini anlattı</Text><BeginOffset>1665</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hibe desteğinden yararlanarak altmış koyun aldıklarını ve ilk yıl çok zorlandıklarını dile getiren Akbulut, "Burada da sabahtan akşama kadar çalışıyoruz ama hiç değilse çocuklarımızın yüzünü görüyoruz</Text><BeginOffset>1851</BeginOffset><EndOffset>2051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yararlanarak</Text><BeginOffset>1868</BeginOffset><EndOffset>1880</EndOffset></Span></Conn>
    <Arg1><Span><Text>altmış koyun aldıklarını</Text><BeginOffset>1881</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hibe desteğinden yararlanarak</Text><BeginOffset>1851</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1906</BeginOffset><EndOffset>1908</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hibe desteğinden yararlanarak altmış koyun aldıklarını</Text><BeginOffset>1851</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk yıl çok zorlandıklarını</Text><BeginOffset>1909</BeginOffset><EndOffset>1936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2004</BeginOffset><EndOffset>2007</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burada da sabahtan akşama kadar çalışıyoruz</Text><BeginOffset>1960</BeginOffset><EndOffset>2003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç değilse çocuklarımızın yüzünü görüyoruz</Text><BeginOffset>2008</BeginOffset><EndOffset>2051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Burada da sabahtan akşama kadar çalışıyoruz ama hiç değilse çocuklarımızın yüzünü görüyoruz</Text><BeginOffset>1960</BeginOffset><EndOffset>2051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek derdimiz okuldu</Text><BeginOffset>2053</BeginOffset><EndOffset>2072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tek derdimiz okuldu</Text><BeginOffset>2053</BeginOffset><EndOffset>2072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yaşındaki kızımı karanlıkta minibüse bindirirken içim parçalanıyordu</Text><BeginOffset>2074</BeginOffset><EndOffset>2147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bindirirken</Text><BeginOffset>2116</BeginOffset><EndOffset>2127</EndOffset></Span></Conn>
    <Arg1><Span><Text>içim parçalanıyordu</Text><BeginOffset>2128</BeginOffset><EndOffset>2147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yaşındaki kızımı karanlıkta minibüse bindirirken</Text><BeginOffset>2074</BeginOffset><EndOffset>2127</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Altı yaşındaki kızımı karanlıkta minibüse bindirirken içim parçalanıyordu</Text><BeginOffset>2074</BeginOffset><EndOffset>2147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul açılmasaydı bu kış ilçede ev tutacaktık" diye konuştu</Text><BeginOffset>2149</BeginOffset><EndOffset>2207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>açılmasaydı</Text><BeginOffset>2154</BeginOffset><EndOffset>2165</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu kış ilçede ev tutacaktık" diye konuştu</Text><BeginOffset>2166</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul açılmasaydı</Text><BeginOffset>2149</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Okul açılmasaydı bu kış ilçede ev tutacaktık" diye konuştu</Text><BeginOffset>2149</BeginOffset><EndOffset>2207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun tek öğretmeni, mesleğe bu yıl başlayan 24 yaşındaki Burak Sezginer</Text><BeginOffset>2209</BeginOffset><EndOffset>2282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okulun tek öğretmeni, mesleğe bu yıl başlayan 24 yaşındaki Burak Sezginer</Text><BeginOffset>2209</BeginOffset><EndOffset>2282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört sınıfı aynı derslikte okutacak olan Sezginer, bir yandan müdürlük işlerini yürütecek, bir yandan da sobayı yakacak</Text><BeginOffset>2284</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan</Text><BeginOffset>2335</BeginOffset><EndOffset>2345</EndOffset></Span><Span><Text>bir yandan da</Text><BeginOffset>2375</BeginOffset><EndOffset>2388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört sınıfı aynı derslikte okutacak olan Sezginer</Text><BeginOffset>2284</BeginOffset><EndOffset>2333</EndOffset></Span><Span><Text>müdürlük işlerini yürütecek</Text><BeginOffset>2346</BeginOffset><EndOffset>2373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sobayı yakacak</Text><BeginOffset>2389</BeginOffset><EndOffset>2403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört sınıfı aynı derslikte okutacak olan Sezginer, bir yandan müdürlük işlerini yürütecek, bir yandan da sobayı yakacak</Text><BeginOffset>2284</BeginOffset><EndOffset>2403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atandığını öğrendiğinde köyü haritada bulamadığını söyleyen genç öğretmen, birleştirilmiş sınıfın sanıldığı kadar kötü bir şey olmadığını kaydederek, "Ben birinci sınıflara harf öğretirken dördüncü sınıflar ikincilere kitap okuyor</Text><BeginOffset>2405</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğrendiğinde</Text><BeginOffset>2416</BeginOffset><EndOffset>2428</EndOffset></Span></Conn>
    <Arg1><Span><Text>köyü haritada bulamadığını söyleyen genç öğretmen, birleştirilmiş sınıfın sanıldığı kadar kötü bir şey olmadığını kaydederek</Text><BeginOffset>2429</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atandığını öğrendiğinde</Text><BeginOffset>2405</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaydederek</Text><BeginOffset>2543</BeginOffset><EndOffset>2553</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben birinci sınıflara harf öğretirken dördüncü sınıflar ikincilere kitap okuyor. Çocuk anlattıkça kendisi de öğreniyor. Yalnız internetimiz henüz bağlanmadı. Yoklamayı sisteme girebilmek için her akşam mezarlığın yanındaki tepeye çıkıyorum" ifadelerini kullandı</Text><BeginOffset>2556</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birleştirilmiş sınıfın sanıldığı kadar kötü bir şey olmadığını kaydederek</Text><BeginOffset>2480</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğretirken</Text><BeginOffset>2583</BeginOffset><EndOffset>2593</EndOffset></Span></Conn>
    <Arg1><Span><Text>dördüncü sınıflar ikincilere kitap okuyor</Text><BeginOffset>2594</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben birinci sınıflara harf öğretirken</Text><BeginOffset>2556</BeginOffset><EndOffset>2593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Ben birinci sınıflara harf öğretirken dördüncü sınıflar ikincilere kitap okuyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk anlattıkça kendisi de öğreniyor</Text><BeginOffset>2637</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlattıkça</Text><BeginOffset>2643</BeginOffset><EndOffset>2653</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendisi de öğreniyor</Text><BeginOffset>2654</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlattıkça</Text><BeginOffset>2643</BeginOffset><EndOffset>2653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>2676</BeginOffset><EndOffset>2682</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben birinci sınıflara harf öğretirken dördüncü sınıflar ikincilere kitap okuyor. Çocuk anlattıkça kendisi de öğreniyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internetimiz henüz bağlanmadı</Text><BeginOffset>2683</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yalnız internetimiz henüz bağlanmadı</Text><BeginOffset>2676</BeginOffset><EndOffset>2712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoklamayı sisteme girebilmek için her akşam mezarlığın yanındaki tepeye çıkıyorum" ifadelerini kullandı</Text><BeginOffset>2714</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2743</BeginOffset><EndOffset>2747</EndOffset></Span></Conn>
    <Arg1><Span><Text>her akşam mezarlığın yanındaki tepeye çıkıyorum" ifadelerini kullandı</Text><BeginOffset>2748</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yoklamayı sisteme girebilmek</Text><BeginOffset>2714</BeginOffset><EndOffset>2742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yoklamayı sisteme girebilmek için her akşam mezarlığın yanındaki tepeye çıkıyorum" ifadelerini kullandı</Text><BeginOffset>2714</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçe Millî Eğitim Müdürü Saadet Korkmazer, ilçede atıl durumda 23 okul binası daha bulunduğunu, öğrenci sayısı ona ulaştığı takdirde bunları da açmaya hazır olduklarını bildirdi</Text><BeginOffset>2819</BeginOffset><EndOffset>2996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>2943</BeginOffset><EndOffset>2951</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunları da açmaya hazır olduklarını</Text><BeginOffset>2952</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrenci sayısı ona ulaştığı</Text><BeginOffset>2915</BeginOffset><EndOffset>2942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3033</BeginOffset><EndOffset>3036</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlçe Millî Eğitim Müdürü Saadet Korkmazer, ilçede atıl durumda 23 okul binası daha bulunduğunu, öğrenci sayısı ona ulaştığı takdirde bunları da açmaya hazır olduklarını bildirdi</Text><BeginOffset>2819</BeginOffset><EndOffset>2996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkmazer, ortaokul öğrencilerinin</Text><BeginOffset>2998</BeginOffset><EndOffset>3032</EndOffset></Span><Span><Text>branş öğretmeni sağlanamadığı için taşınmaya devam edeceğini sözlerine ekledi</Text><BeginOffset>3037</BeginOffset><EndOffset>3114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3067</BeginOffset><EndOffset>3071</EndOffset></Span></Conn>
    <Arg1><Span><Text>taşınmaya devam edeceğini</Text><BeginOffset>3072</BeginOffset><EndOffset>3097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>branş öğretmeni sağlanamadığı</Text><BeginOffset>3037</BeginOffset><EndOffset>3066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Korkmazer, ortaokul öğrencilerinin ise branş öğretmeni sağlanamadığı için taşınmaya devam edeceğini sözlerine ekledi</Text><BeginOffset>2998</BeginOffset><EndOffset>3114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğitimciler, uygulamayı desteklemekle beraber öğretmenlerin köyde kalıcı olmamasından kaygı duyuyor</Text><BeginOffset>3116</BeginOffset><EndOffset>3215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>3154</BeginOffset><EndOffset>3161</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğretmenlerin köyde kalıcı olmamasından kaygı duyuyor</Text><BeginOffset>3162</BeginOffset><EndOffset>3215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uygulamayı desteklemekle</Text><BeginOffset>3129</BeginOffset><EndOffset>3153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Eğitimciler, uygulamayı desteklemekle beraber öğretmenlerin köyde kalıcı olmamasından kaygı duyuyor</Text><BeginOffset>3116</BeginOffset><EndOffset>3215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İl genelinde köy okullarına atananların yarıdan fazlası üç yıl dolmadan tayin istiyor</Text><BeginOffset>3217</BeginOffset><EndOffset>3302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dolmadan</Text><BeginOffset>3280</BeginOffset><EndOffset>3288</EndOffset></Span></Conn>
    <Arg1><Span><Text>tayin istiyor</Text><BeginOffset>3289</BeginOffset><EndOffset>3302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yıl dolmadan</Text><BeginOffset>3273</BeginOffset><EndOffset>3288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunda</Text><BeginOffset>3304</BeginOffset><EndOffset>3309</EndOffset></Span><Span><Text>payı büyük</Text><BeginOffset>3345</BeginOffset><EndOffset>3355</EndOffset></Span></Conn>
    <Arg1><Span><Text>İl genelinde köy okullarına atananların yarıdan fazlası üç yıl dolmadan tayin istiyor</Text><BeginOffset>3217</BeginOffset><EndOffset>3302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunda lojman eksikliğinin ve yalnızlığın payı büyük</Text><BeginOffset>3304</BeginOffset><EndOffset>3355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunda lojman eksikliğinin ve yalnızlığın payı büyük</Text><BeginOffset>3304</BeginOffset><EndOffset>3355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tören, öğrencilere çanta ve kırtasiye malzemesi dağıtılmasıyla sona erdi</Text><BeginOffset>3357</BeginOffset><EndOffset>3429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tören, öğrencilere çanta ve kırtasiye malzemesi dağıtılmasıyla sona erdi</Text><BeginOffset>3357</BeginOffset><EndOffset>3429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk zili, okulun 1958 yılındaki ilk mezunlarından 79 yaşındaki Fadime Erkoç çaldı</Text><BeginOffset>3431</BeginOffset><EndOffset>3512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>İlk zili, okulun 1958 yılındaki ilk mezunlarından 79 yaşındaki Fadime Erkoç çaldı</Text><BeginOffset>3431</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuklara bahçede kurulan kazanlardan keşkek ve ayran ikram edildi</Text><BeginOffset>3514</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Konuklara bahçede kurulan kazanlardan keşkek ve ayran ikram edildi</Text><BeginOffset>3514</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarlığın bundan sonraki hedefi, on yıldır boş duran sağlık evine bir ebe atanmasını sağlamak</Text><BeginOffset>3582</BeginOffset><EndOffset>3677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Muhtarlığın bundan sonraki hedefi, on yıldır boş duran sağlık evine bir ebe atanmasını sağlamak</Text><BeginOffset>3582</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyde bu yıl, uzun bir aradan sonra ilk kez üç bebek dünyaya geldi</Text><BeginOffset>3679</BeginOffset><EndOffset>3745</EndOffset></Span></Arg2>
  </Relation>
</Document>
