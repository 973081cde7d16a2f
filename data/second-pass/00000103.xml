<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birkaç yıl önce, çalıştığım şehirdeki en yaşlı insanları buldum</Text><BeginOffset>23</BeginOffset><EndOffset>86</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam dört bin iki yüz kişiydiler ve hepsi aynı gün doğmuştu: 1 Ocak 1900</Text><BeginOffset>88</BeginOffset><EndOffset>159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>120</BeginOffset><EndOffset>122</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tam dört bin iki yüz kişiydiler</Text><BeginOffset>88</BeginOffset><EndOffset>119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi aynı gün doğmuştu: 1 Ocak 1900</Text><BeginOffset>123</BeginOffset><EndOffset>159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>161</BeginOffset><EndOffset>168</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tam dört bin iki yüz kişiydiler ve hepsi aynı gün doğmuştu: 1 Ocak 1900</Text><BeginOffset>88</BeginOffset><EndOffset>159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içlerinden üç yüzü hamileydi</Text><BeginOffset>169</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Tam dört bin iki yüz kişiydiler ve hepsi aynı gün doğmuştu: 1 Ocak 1900. Üstelik içlerinden üç yüzü hamileydi</Text><BeginOffset>88</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki tıbbi bir mucize keşfetmemiştim</Text><BeginOffset>212</BeginOffset><EndOffset>252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Tabii ki tıbbi bir mucize keşfetmemiştim</Text><BeginOffset>212</BeginOffset><EndOffset>252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece bir hastane veri tabanına bakıyordum</Text><BeginOffset>254</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sadece bir hastane veri tabanına bakıyordum</Text><BeginOffset>254</BeginOffset><EndOffset>297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıt programı, doğum tarihini girmeden bir sonraki ekrana geçmenize izin vermiyordu</Text><BeginOffset>299</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>girmeden</Text><BeginOffset>330</BeginOffset><EndOffset>338</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sonraki ekrana geçmenize izin vermiyordu</Text><BeginOffset>339</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğum tarihini girmeden</Text><BeginOffset>315</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>385</BeginOffset><EndOffset>394</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kayıt programı, doğum tarihini girmeden bir sonraki ekrana geçmenize izin vermiyordu</Text><BeginOffset>299</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemşireler, baygın bir hasta geldiğinde listedeki ilk tarihi seçip işlerine devam ediyorlardı</Text><BeginOffset>395</BeginOffset><EndOffset>488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>424</BeginOffset><EndOffset>434</EndOffset></Span></Conn>
    <Arg1><Span><Text>listedeki ilk tarihi seçip işlerine devam ediyorlardı</Text><BeginOffset>435</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baygın bir hasta geldiğinde</Text><BeginOffset>407</BeginOffset><EndOffset>434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>seçip</Text><BeginOffset>456</BeginOffset><EndOffset>461</EndOffset></Span></Conn>
    <Arg1><Span><Text>işlerine devam ediyorlardı</Text><BeginOffset>462</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>listedeki ilk tarihi seçip</Text><BeginOffset>435</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden hemşireler, baygın bir hasta geldiğinde listedeki ilk tarihi seçip işlerine devam ediyorlardı</Text><BeginOffset>385</BeginOffset><EndOffset>488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işim veri temizlemek</Text><BeginOffset>490</BeginOffset><EndOffset>516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim işim veri temizlemek</Text><BeginOffset>490</BeginOffset><EndOffset>516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Partilerde bunu söylediğim zaman insanlar birden içeceklerinin bittiğini fark ediyor</Text><BeginOffset>518</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>545</BeginOffset><EndOffset>550</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanlar birden içeceklerinin bittiğini fark ediyor</Text><BeginOffset>551</BeginOffset><EndOffset>602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Partilerde bunu söylediğim</Text><BeginOffset>518</BeginOffset><EndOffset>544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>604</BeginOffset><EndOffset>607</EndOffset></Span></Conn>
    <Arg1><Span><Text>Partilerde bunu söylediğim zaman insanlar birden içeceklerinin bittiğini fark ediyor</Text><BeginOffset>518</BeginOffset><EndOffset>602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün sizi bunun dünyanın en ilginç işi olduğuna ikna etmeye çalışacağım</Text><BeginOffset>608</BeginOffset><EndOffset>680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>682</BeginOffset><EndOffset>687</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bugün sizi bunun dünyanın en ilginç işi olduğuna ikna etmeye çalışacağım</Text><BeginOffset>604</BeginOffset><EndOffset>680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tablodaki her boşluğun arkasında bir insan var</Text><BeginOffset>688</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bugün sizi bunun dünyanın en ilginç işi olduğuna ikna etmeye çalışacağım, çünkü bir tablodaki her boşluğun arkasında bir insan var</Text><BeginOffset>604</BeginOffset><EndOffset>738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hastane bizi, hangi hastaların taburcu olduktan sonra geri döneceğini tahmin etmemiz için çağırmıştı</Text><BeginOffset>740</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>790</BeginOffset><EndOffset>795</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri döneceğini</Text><BeginOffset>796</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taburcu olduktan</Text><BeginOffset>773</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>827</BeginOffset><EndOffset>831</EndOffset></Span></Conn>
    <Arg1><Span><Text>O hastane bizi</Text><BeginOffset>740</BeginOffset><EndOffset>754</EndOffset></Span><Span><Text>çağırmıştı</Text><BeginOffset>832</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi hastaların taburcu olduktan sonra geri döneceğini tahmin etmemiz</Text><BeginOffset>756</BeginOffset><EndOffset>826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O hastane bizi, hangi hastaların taburcu olduktan sonra geri döneceğini tahmin etmemiz için çağırmıştı</Text><BeginOffset>740</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Riskli olanların evine bir hemşire göndereceklerdi</Text><BeginOffset>844</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Riskli olanların evine bir hemşire göndereceklerdi</Text><BeginOffset>844</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güzel bir fikir, değil mi</Text><BeginOffset>896</BeginOffset><EndOffset>921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>927</BeginOffset><EndOffset>929</EndOffset></Span></Conn>
    <Arg1><Span><Text>O hastane bizi, hangi hastaların taburcu olduktan sonra geri döneceğini tahmin etmemiz için çağırmıştı. Riskli olanların evine bir hemşire göndereceklerdi</Text><BeginOffset>740</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz</Text><BeginOffset>923</BeginOffset><EndOffset>926</EndOffset></Span><Span><Text>okulda öğrendiğimizi yaptık</Text><BeginOffset>930</BeginOffset><EndOffset>957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz de okulda öğrendiğimizi yaptık</Text><BeginOffset>923</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eksik ya da saçma bilgi içeren bütün satırları sildik ve geri kalanıyla bir model eğittik</Text><BeginOffset>959</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1013</BeginOffset><EndOffset>1015</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eksik ya da saçma bilgi içeren bütün satırları sildik</Text><BeginOffset>959</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri kalanıyla bir model eğittik</Text><BeginOffset>1016</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eksik ya da saçma bilgi içeren bütün satırları sildik</Text><BeginOffset>959</BeginOffset><EndOffset>1012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve geri kalanıyla bir model eğittik</Text><BeginOffset>1013</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eksik ya da saçma bilgi içeren bütün satırları sildik ve geri kalanıyla bir model eğittik</Text><BeginOffset>959</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Model testlerde harikaydı</Text><BeginOffset>1050</BeginOffset><EndOffset>1075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Model testlerde harikaydı</Text><BeginOffset>1050</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendimize pasta bile aldık</Text><BeginOffset>1077</BeginOffset><EndOffset>1103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1105</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Model testlerde harikaydı. Kendimize pasta bile aldık</Text><BeginOffset>1050</BeginOffset><EndOffset>1103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ay sonra acil servis hâlâ eskisi kadar doluydu</Text><BeginOffset>1111</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="peki">
    <Conn/>
    <Arg1><Span><Text>Fakat altı ay sonra acil servis hâlâ eskisi kadar doluydu</Text><BeginOffset>1105</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede hata yapmıştık</Text><BeginOffset>1164</BeginOffset><EndOffset>1185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Nerede</Text><BeginOffset>1164</BeginOffset><EndOffset>1170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanlış insanları silmiştik</Text><BeginOffset>1187</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede hata yapmıştık</Text><BeginOffset>1164</BeginOffset><EndOffset>1185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yanlış insanları silmiştik</Text><BeginOffset>1187</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir düşünün</Text><BeginOffset>1215</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir düşünün</Text><BeginOffset>1215</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adres hanesi boşsa muhtemelen bir eviniz yoktur</Text><BeginOffset>1228</BeginOffset><EndOffset>1275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>boşsa</Text><BeginOffset>1241</BeginOffset><EndOffset>1246</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtemelen bir eviniz yoktur</Text><BeginOffset>1247</BeginOffset><EndOffset>1275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adres hanesi boşsa</Text><BeginOffset>1228</BeginOffset><EndOffset>1246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Adres hanesi boşsa muhtemelen bir eviniz yoktur</Text><BeginOffset>1228</BeginOffset><EndOffset>1275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acil durumda aranacak kişi hanesi boşsa belki de size çorba getirecek kimse yoktur</Text><BeginOffset>1277</BeginOffset><EndOffset>1359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>boşsa</Text><BeginOffset>1311</BeginOffset><EndOffset>1316</EndOffset></Span></Conn>
    <Arg1><Span><Text>belki de size çorba getirecek kimse yoktur</Text><BeginOffset>1317</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acil durumda aranacak kişi hanesi boşsa</Text><BeginOffset>1277</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1361</BeginOffset><EndOffset>1365</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adres hanesi boşsa muhtemelen bir eviniz yoktur. Acil durumda aranacak kişi hanesi boşsa belki de size çorba getirecek kimse yoktur</Text><BeginOffset>1228</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayıkladığımız satırlar, tam olarak yardım etmeye çalıştığımız kişilerdi</Text><BeginOffset>1366</BeginOffset><EndOffset>1437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani ayıkladığımız satırlar, tam olarak yardım etmeye çalıştığımız kişilerdi</Text><BeginOffset>1361</BeginOffset><EndOffset>1437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Model onları hiç görmediği için hemşireleri bahçeli evlere yolluyordu</Text><BeginOffset>1439</BeginOffset><EndOffset>1508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1466</BeginOffset><EndOffset>1470</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemşireleri bahçeli evlere yolluyordu</Text><BeginOffset>1471</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları hiç görmediği</Text><BeginOffset>1445</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1510</BeginOffset><EndOffset>1512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Model onları hiç görmediği için hemşireleri bahçeli evlere yolluyordu</Text><BeginOffset>1439</BeginOffset><EndOffset>1508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oradaki insanlar gayet iyiydi</Text><BeginOffset>1513</BeginOffset><EndOffset>1542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ve oradaki insanlar gayet iyiydi</Text><BeginOffset>1510</BeginOffset><EndOffset>1542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşirelere kurabiye ikram ediyorlardı</Text><BeginOffset>1544</BeginOffset><EndOffset>1582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hemşirelere kurabiye ikram ediyorlardı</Text><BeginOffset>1544</BeginOffset><EndOffset>1582</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu anlayınca daha önce hiç yapmadığım bir şey yaptım</Text><BeginOffset>1597</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>anlayınca</Text><BeginOffset>1602</BeginOffset><EndOffset>1611</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha önce hiç yapmadığım bir şey yaptım</Text><BeginOffset>1612</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu anlayınca</Text><BeginOffset>1597</BeginOffset><EndOffset>1611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu anlayınca daha önce hiç yapmadığım bir şey yaptım</Text><BeginOffset>1597</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayarımı kapattım ve üç gece boyunca kayıt masasında oturdum</Text><BeginOffset>1653</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1676</BeginOffset><EndOffset>1678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilgisayarımı kapattım</Text><BeginOffset>1653</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç gece boyunca kayıt masasında oturdum</Text><BeginOffset>1679</BeginOffset><EndOffset>1718</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bilgisayarımı kapattım ve üç gece boyunca kayıt masasında oturdum</Text><BeginOffset>1653</BeginOffset><EndOffset>1718</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada Denise diye bir kadın çalışıyordu</Text><BeginOffset>1720</BeginOffset><EndOffset>1759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada Denise diye bir kadın çalışıyordu</Text><BeginOffset>1720</BeginOffset><EndOffset>1759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi altı yıldır gece vardiyasındaydı</Text><BeginOffset>1761</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi altı yıldır gece vardiyasındaydı</Text><BeginOffset>1761</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir eliyle klavyeyi kullanırken diğeriyle bir adamın kaşına gazlı bez bastırabiliyordu</Text><BeginOffset>1801</BeginOffset><EndOffset>1887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kullanırken</Text><BeginOffset>1821</BeginOffset><EndOffset>1832</EndOffset></Span></Conn>
    <Arg1><Span><Text>diğeriyle bir adamın kaşına gazlı bez bastırabiliyordu</Text><BeginOffset>1833</BeginOffset><EndOffset>1887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir eliyle klavyeyi kullanırken</Text><BeginOffset>1801</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1889</BeginOffset><EndOffset>1891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir eliyle klavyeyi kullanırken diğeriyle bir adamın kaşına gazlı bez bastırabiliyordu</Text><BeginOffset>1801</BeginOffset><EndOffset>1887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana hiçbir kılavuzda yazmayan bir dil öğretti</Text><BeginOffset>1892</BeginOffset><EndOffset>1938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1940</BeginOffset><EndOffset>1946</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bana hiçbir kılavuzda yazmayan bir dil öğretti</Text><BeginOffset>1889</BeginOffset><EndOffset>1938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon hanesine dokuz tane dokuz yazmışsa hastanın telefonu yoktu</Text><BeginOffset>1947</BeginOffset><EndOffset>2013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yazmışsa</Text><BeginOffset>1981</BeginOffset><EndOffset>1989</EndOffset></Span></Conn>
    <Arg1><Span><Text>hastanın telefonu yoktu</Text><BeginOffset>1990</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesela telefon hanesine dokuz tane dokuz yazmışsa</Text><BeginOffset>1940</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2024</BeginOffset><EndOffset>2027</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela telefon hanesine dokuz tane dokuz yazmışsa hastanın telefonu yoktu</Text><BeginOffset>1940</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıfırlar</Text><BeginOffset>2015</BeginOffset><EndOffset>2023</EndOffset></Span><Span><Text>hastanın numarasını vermekten korktuğunu gösteriyordu</Text><BeginOffset>2028</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Mesela telefon hanesine dokuz tane dokuz yazmışsa hastanın telefonu yoktu. Sıfırlar ise hastanın numarasını vermekten korktuğunu gösteriyordu</Text><BeginOffset>1940</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim gürültü sandığım şey aslında özenle tutulmuş bir günlüktü</Text><BeginOffset>2083</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim gürültü sandığım şey aslında özenle tutulmuş bir günlüktü</Text><BeginOffset>2083</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bunları neden daha önce kimseye anlatmadığını sordum</Text><BeginOffset>2148</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ona bunları neden daha önce kimseye anlatmadığını sordum</Text><BeginOffset>2148</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlüğünün üstünden bana uzun uzun baktı</Text><BeginOffset>2206</BeginOffset><EndOffset>2246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gözlüğünün üstünden bana uzun uzun baktı</Text><BeginOffset>2206</BeginOffset><EndOffset>2246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse aşağı inmedi ki," dedi</Text><BeginOffset>2249</BeginOffset><EndOffset>2277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kimse aşağı inmedi ki," dedi</Text><BeginOffset>2249</BeginOffset><EndOffset>2277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>2279</BeginOffset><EndOffset>2287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>2279</BeginOffset><EndOffset>2287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ofisimiz onun masasının sadece dört kat üstündeydi</Text><BeginOffset>2289</BeginOffset><EndOffset>2339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ofisimiz onun masasının sadece dört kat üstündeydi</Text><BeginOffset>2289</BeginOffset><EndOffset>2339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aylarca onun yazdığı her harfi incelemiştik, bir kez olsun asansöre binmek aklımıza gelmemişti</Text><BeginOffset>2341</BeginOffset><EndOffset>2435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Aylarca onun yazdığı her harfi incelemiştik</Text><BeginOffset>2341</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kez olsun asansöre binmek aklımıza gelmemişti</Text><BeginOffset>2386</BeginOffset><EndOffset>2435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Aylarca onun yazdığı her harfi incelemiştik, bir kez olsun asansöre binmek aklımıza gelmemişti</Text><BeginOffset>2341</BeginOffset><EndOffset>2435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslek hayatımın en utanç verici ve en faydalı gecesiydi</Text><BeginOffset>2437</BeginOffset><EndOffset>2493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2495</BeginOffset><EndOffset>2502</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslek hayatımın en utanç verici ve en faydalı gecesiydi</Text><BeginOffset>2437</BeginOffset><EndOffset>2493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baştan başladık</Text><BeginOffset>2503</BeginOffset><EndOffset>2518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Böylece baştan başladık</Text><BeginOffset>2495</BeginOffset><EndOffset>2518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kez boşlukları silmektense onları saydık</Text><BeginOffset>2520</BeginOffset><EndOffset>2563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>silmektense</Text><BeginOffset>2538</BeginOffset><EndOffset>2549</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları saydık</Text><BeginOffset>2550</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boşlukları silmektense</Text><BeginOffset>2527</BeginOffset><EndOffset>2549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2565</BeginOffset><EndOffset>2567</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kez boşlukları silmektense onları saydık</Text><BeginOffset>2520</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortaya çıktı ki bir hastanın dosyasındaki boş hücre sayısı, geri dönüp dönmeyeceğini tansiyonundan daha iyi tahmin ediyor</Text><BeginOffset>2568</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve ortaya çıktı ki bir hastanın dosyasındaki boş hücre sayısı, geri dönüp dönmeyeceğini tansiyonundan daha iyi tahmin ediyor</Text><BeginOffset>2565</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir daha söyleyeyim</Text><BeginOffset>2691</BeginOffset><EndOffset>2715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ve ortaya çıktı ki bir hastanın dosyasındaki boş hücre sayısı, geri dönüp dönmeyeceğini tansiyonundan daha iyi tahmin ediyor</Text><BeginOffset>2565</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakkınızda bilmediklerimiz, bildiklerimizden daha çok şey anlatıyor</Text><BeginOffset>2717</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu bir daha söyleyeyim</Text><BeginOffset>2691</BeginOffset><EndOffset>2715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakkınızda bilmediklerimiz, bildiklerimizden daha çok şey anlatıyor</Text><BeginOffset>2717</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Hakkınızda bilmediklerimiz, bildiklerimizden daha çok şey anlatıyor</Text><BeginOffset>2717</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hemşireler yeni listeyi kullanarak barınaklara ve ucuz otellere gitmeye başladılar</Text><BeginOffset>2786</BeginOffset><EndOffset>2868</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanarak</Text><BeginOffset>2810</BeginOffset><EndOffset>2820</EndOffset></Span></Conn>
    <Arg1><Span><Text>barınaklara ve ucuz otellere gitmeye başladılar</Text><BeginOffset>2821</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni listeyi kullanarak</Text><BeginOffset>2797</BeginOffset><EndOffset>2820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2870</BeginOffset><EndOffset>2882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hemşireler yeni listeyi kullanarak barınaklara ve ucuz otellere gitmeye başladılar</Text><BeginOffset>2786</BeginOffset><EndOffset>2868</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri dönüşler bir yılda beşte bir azaldı</Text><BeginOffset>2883</BeginOffset><EndOffset>2923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak geri dönüşler bir yılda beşte bir azaldı</Text><BeginOffset>2870</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, burada dikkatli olmalıyım</Text><BeginOffset>2925</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şimdi, burada dikkatli olmalıyım</Text><BeginOffset>2925</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı bilgi bir bankanın eline geçseydi bu insanlara kapıyı kapatmak için kullanılabilirdi</Text><BeginOffset>2959</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>geçseydi</Text><BeginOffset>2989</BeginOffset><EndOffset>2997</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu insanlara kapıyı kapatmak için kullanılabilirdi</Text><BeginOffset>2998</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir bankanın eline geçseydi</Text><BeginOffset>2970</BeginOffset><EndOffset>2997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3027</BeginOffset><EndOffset>3031</EndOffset></Span></Conn>
    <Arg1><Span><Text>kullanılabilirdi</Text><BeginOffset>3032</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu insanlara kapıyı kapatmak</Text><BeginOffset>2998</BeginOffset><EndOffset>3026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Aynı bilgi bir bankanın eline geçseydi bu insanlara kapıyı kapatmak için kullanılabilirdi</Text><BeginOffset>2959</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Matematik iki durumda da aynı</Text><BeginOffset>3050</BeginOffset><EndOffset>3079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Matematik iki durumda da aynı</Text><BeginOffset>3050</BeginOffset><EndOffset>3079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Farkı yaratan, listeyi kimin tuttuğu</Text><BeginOffset>3081</BeginOffset><EndOffset>3117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3119</BeginOffset><EndOffset>3125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı bilgi bir bankanın eline geçseydi bu insanlara kapıyı kapatmak için kullanılabilirdi. Matematik iki durumda da aynı. Farkı yaratan, listeyi kimin tuttuğu</Text><BeginOffset>2959</BeginOffset><EndOffset>3117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı insanlar görünmez kalmak istiyor ve buna hakları var</Text><BeginOffset>3126</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3164</BeginOffset><EndOffset>3166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca bazı insanlar görünmez kalmak istiyor</Text><BeginOffset>3119</BeginOffset><EndOffset>3163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buna hakları var</Text><BeginOffset>3167</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3185</BeginOffset><EndOffset>3193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca bazı insanlar görünmez kalmak istiyor ve buna hakları var</Text><BeginOffset>3119</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>forma yeni bir seçenek ekledik: "Söylemek istemiyorum</Text><BeginOffset>3194</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden forma yeni bir seçenek ekledik: "Söylemek istemiyorum</Text><BeginOffset>3185</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu kabul ettirmek, modeli yazmaktan daha uzun sürdü</Text><BeginOffset>3250</BeginOffset><EndOffset>3303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu kabul ettirmek, modeli yazmaktan daha uzun sürdü</Text><BeginOffset>3250</BeginOffset><EndOffset>3303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denise geçen yıl emekli oldu</Text><BeginOffset>3305</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Denise geçen yıl emekli oldu</Text><BeginOffset>3305</BeginOffset><EndOffset>3333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Veda partisinde ona, üzerinde dokuz tane dokuz yazan bir kupa hediye ettik</Text><BeginOffset>3335</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Veda partisinde ona, üzerinde dokuz tane dokuz yazan bir kupa hediye ettik</Text><BeginOffset>3335</BeginOffset><EndOffset>3409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün ekibime katılan herkes ilk haftasını onun eski masasında geçiriyor</Text><BeginOffset>3411</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün ekibime katılan herkes ilk haftasını onun eski masasında geçiriyor</Text><BeginOffset>3411</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayar getirmeleri yasak</Text><BeginOffset>3485</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bilgisayar getirmeleri yasak</Text><BeginOffset>3485</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki hafta birisi size pırıl pırıl bir grafik gösterecek</Text><BeginOffset>3515</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="işte">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki hafta birisi size pırıl pırıl bir grafik gösterecek</Text><BeginOffset>3515</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O an geldiğinde elinizi kaldırın ve kaç satırın silindiğini sorun</Text><BeginOffset>3579</BeginOffset><EndOffset>3644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>3584</BeginOffset><EndOffset>3594</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinizi kaldırın ve kaç satırın silindiğini sorun</Text><BeginOffset>3595</BeginOffset><EndOffset>3644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O an geldiğinde</Text><BeginOffset>3579</BeginOffset><EndOffset>3594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3612</BeginOffset><EndOffset>3614</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinizi kaldırın</Text><BeginOffset>3595</BeginOffset><EndOffset>3611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaç satırın silindiğini sorun</Text><BeginOffset>3615</BeginOffset><EndOffset>3644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O an geldiğinde elinizi kaldırın ve kaç satırın silindiğini sorun</Text><BeginOffset>3579</BeginOffset><EndOffset>3644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bilmiyorlarsa o grafiğe güvenmeyin</Text><BeginOffset>3646</BeginOffset><EndOffset>3687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bilmiyorlarsa</Text><BeginOffset>3653</BeginOffset><EndOffset>3666</EndOffset></Span></Conn>
    <Arg1><Span><Text>o grafiğe güvenmeyin</Text><BeginOffset>3667</BeginOffset><EndOffset>3687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevabı bilmiyorlarsa</Text><BeginOffset>3646</BeginOffset><EndOffset>3666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Cevabı bilmiyorlarsa o grafiğe güvenmeyin</Text><BeginOffset>3646</BeginOffset><EndOffset>3687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biliyorlarsa, o zaman ikinci soruyu sorun: Onlar kimdi</Text><BeginOffset>3689</BeginOffset><EndOffset>3743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Biliyorlarsa</Text><BeginOffset>3689</BeginOffset><EndOffset>3701</EndOffset></Span></Conn>
    <Arg1><Span><Text>o zaman ikinci soruyu sorun: Onlar kimdi</Text><BeginOffset>3703</BeginOffset><EndOffset>3743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biliyorlarsa</Text><BeginOffset>3689</BeginOffset><EndOffset>3701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg1-as-cond" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>3703</BeginOffset><EndOffset>3710</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biliyorlarsa</Text><BeginOffset>3689</BeginOffset><EndOffset>3701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci soruyu sorun: Onlar kimdi</Text><BeginOffset>3711</BeginOffset><EndOffset>3743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biliyorlarsa, o zaman ikinci soruyu sorun: Onlar kimdi</Text><BeginOffset>3689</BeginOffset><EndOffset>3743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3745</BeginOffset><EndOffset>3756</EndOffset></Span></Arg2>
  </Relation>
</Document>
