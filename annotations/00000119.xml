<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yolcu azlığı gerekçesiyle on iki yıl önce kaldırılan Yayla Ekspresi, dün akşam düzenlenen törenle yeniden sefere başladı</Text><BeginOffset>52</BeginOffset><EndOffset>172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahil kenti Limanönü'nden saat 20.15'te hareket eden tren, 640 kilometrelik yolu on bir saatte alarak bu sabah Karlıbel'e ulaştı</Text><BeginOffset>174</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>269</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu sabah Karlıbel'e ulaştı</Text><BeginOffset>276</BeginOffset><EndOffset>302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>640 kilometrelik yolu on bir saatte alarak</Text><BeginOffset>233</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sahil kenti Limanönü'nden saat 20.15'te hareket eden tren, 640 kilometrelik yolu on bir saatte alarak bu sabah Karlıbel'e ulaştı</Text><BeginOffset>174</BeginOffset><EndOffset>302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk seferde 312 yolcu taşındı</Text><BeginOffset>304</BeginOffset><EndOffset>333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlk seferde 312 yolcu taşındı</Text><BeginOffset>304</BeginOffset><EndOffset>333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yataklı vagonların üç aylık bileti, satışa çıkar çıkmaz tükendi</Text><BeginOffset>335</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkar çıkmaz</Text><BeginOffset>378</BeginOffset><EndOffset>390</EndOffset></Span></Conn>
    <Arg1><Span><Text>tükendi</Text><BeginOffset>391</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>satışa çıkar çıkmaz</Text><BeginOffset>371</BeginOffset><EndOffset>390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Yataklı vagonların üç aylık bileti, satışa çıkar çıkmaz tükendi</Text><BeginOffset>335</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşletme, talep böyle sürerse haftada üç olan sefer sayısını baharda yediye çıkaracağını açıkladı</Text><BeginOffset>400</BeginOffset><EndOffset>496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürerse</Text><BeginOffset>421</BeginOffset><EndOffset>428</EndOffset></Span></Conn>
    <Arg1><Span><Text>haftada üç olan sefer sayısını baharda yediye çıkaracağını</Text><BeginOffset>429</BeginOffset><EndOffset>487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>talep böyle sürerse</Text><BeginOffset>409</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşletme, talep böyle sürerse haftada üç olan sefer sayısını baharda yediye çıkaracağını açıkladı</Text><BeginOffset>400</BeginOffset><EndOffset>496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hat, ucuz uçak biletlerinin yaygınlaştığı yıllarda yolcusunun üçte ikisini kaybetmişti</Text><BeginOffset>498</BeginOffset><EndOffset>584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hat, ucuz uçak biletlerinin yaygınlaştığı yıllarda yolcusunun üçte ikisini kaybetmişti</Text><BeginOffset>498</BeginOffset><EndOffset>584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tünelde göçük meydana gelmesi üzerine seferler önce geçici olarak durdurulmuş, ardından tümüyle iptal edilmişti</Text><BeginOffset>586</BeginOffset><EndOffset>701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>620</BeginOffset><EndOffset>627</EndOffset></Span></Conn>
    <Arg1><Span><Text>seferler önce geçici olarak durdurulmuş</Text><BeginOffset>628</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tünelde göçük meydana gelmesi</Text><BeginOffset>586</BeginOffset><EndOffset>619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>669</BeginOffset><EndOffset>677</EndOffset></Span></Conn>
    <Arg1><Span><Text>seferler önce geçici olarak durdurulmuş</Text><BeginOffset>628</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tümüyle iptal edilmişti</Text><BeginOffset>678</BeginOffset><EndOffset>701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tümüyle iptal edilmişti</Text><BeginOffset>678</BeginOffset><EndOffset>701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karardan en çok, havalimanına saatlerce uzaklıktaki ara istasyonlar etkilendi</Text><BeginOffset>703</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Karardan en çok, havalimanına saatlerce uzaklıktaki ara istasyonlar etkilendi</Text><BeginOffset>703</BeginOffset><EndOffset>780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın kara yolu kapandığında bu kasabaların dış dünyayla bağlantısı günlerce kesiliyordu</Text><BeginOffset>782</BeginOffset><EndOffset>870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kapandığında</Text><BeginOffset>798</BeginOffset><EndOffset>810</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu kasabaların dış dünyayla bağlantısı günlerce kesiliyordu</Text><BeginOffset>811</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın kara yolu kapandığında</Text><BeginOffset>782</BeginOffset><EndOffset>810</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Karardan en çok, havalimanına saatlerce uzaklıktaki ara istasyonlar etkilendi. Kışın kara yolu kapandığında bu kasabaların dış dünyayla bağlantısı günlerce kesiliyordu</Text><BeginOffset>703</BeginOffset><EndOffset>870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güzergâhtaki dokuz belediye, hattın açılmasını sağlamak amacıyla ortak bir birlik kurdu ve 85 bin imza topladı</Text><BeginOffset>872</BeginOffset><EndOffset>982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>928</BeginOffset><EndOffset>936</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortak bir birlik kurdu</Text><BeginOffset>937</BeginOffset><EndOffset>959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hattın açılmasını sağlamak</Text><BeginOffset>901</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>960</BeginOffset><EndOffset>962</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortak bir birlik kurdu</Text><BeginOffset>937</BeginOffset><EndOffset>959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>85 bin imza topladı</Text><BeginOffset>963</BeginOffset><EndOffset>982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>nihayet</Text><BeginOffset>1004</BeginOffset><EndOffset>1011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güzergâhtaki dokuz belediye, hattın açılmasını sağlamak amacıyla ortak bir birlik kurdu ve 85 bin imza topladı</Text><BeginOffset>872</BeginOffset><EndOffset>982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl süren onarım</Text><BeginOffset>984</BeginOffset><EndOffset>1003</EndOffset></Span><Span><Text>geçen ay tamamlandı</Text><BeginOffset>1012</BeginOffset><EndOffset>1031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıl süren onarım nihayet geçen ay tamamlandı</Text><BeginOffset>984</BeginOffset><EndOffset>1031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Törende konuşan Bölge Müdürü Cavit Özdoruk, çalışmalar kapsamında 14 tünelin güçlendirildiğini ve 210 kilometre rayın değiştirildiğini söyledi</Text><BeginOffset>1033</BeginOffset><EndOffset>1175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1128</BeginOffset><EndOffset>1130</EndOffset></Span></Conn>
    <Arg1><Span><Text>14 tünelin güçlendirildiğini</Text><BeginOffset>1099</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>210 kilometre rayın değiştirildiğini</Text><BeginOffset>1131</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Törende konuşan Bölge Müdürü Cavit Özdoruk, çalışmalar kapsamında 14 tünelin güçlendirildiğini ve 210 kilometre rayın değiştirildiğini söyledi</Text><BeginOffset>1033</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vagonların yurt dışından alınmadığını vurgulayan Özdoruk, şöyle devam etti</Text><BeginOffset>1177</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Vagonların yurt dışından alınmadığını vurgulayan Özdoruk, şöyle devam etti</Text><BeginOffset>1177</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Depoda çürümeye bırakılmış on sekiz vagonumuz vardı. Bunları hurdaya göndermektense kendi atölyemizde yeniledik. Böylece maliyeti yarıya indirdik</Text><BeginOffset>1254</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Depoda çürümeye bırakılmış on sekiz vagonumuz vardı</Text><BeginOffset>1254</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları hurdaya göndermektense kendi atölyemizde yeniledik</Text><BeginOffset>1307</BeginOffset><EndOffset>1365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>göndermektense</Text><BeginOffset>1323</BeginOffset><EndOffset>1337</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi atölyemizde yeniledik</Text><BeginOffset>1338</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları hurdaya göndermektense</Text><BeginOffset>1307</BeginOffset><EndOffset>1337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1367</BeginOffset><EndOffset>1374</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunları hurdaya göndermektense kendi atölyemizde yeniledik</Text><BeginOffset>1307</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maliyeti yarıya indirdik</Text><BeginOffset>1375</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>maliyeti yarıya indirdik</Text><BeginOffset>1375</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızda uçakla yarışacak değiliz</Text><BeginOffset>1401</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>1433</BeginOffset><EndOffset>1438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hızda uçakla yarışacak değiliz</Text><BeginOffset>1401</BeginOffset><EndOffset>1431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim yolcumuzun derdi hız değil</Text><BeginOffset>1439</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>bizim yolcumuzun derdi hız değil</Text><BeginOffset>1439</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam yemeğini evinde yiyip trene binecek, sabah dinlenmiş olarak işinin başında olacak</Text><BeginOffset>1473</BeginOffset><EndOffset>1560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yiyip</Text><BeginOffset>1495</BeginOffset><EndOffset>1500</EndOffset></Span></Conn>
    <Arg1><Span><Text>trene binecek</Text><BeginOffset>1501</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam yemeğini evinde yiyip</Text><BeginOffset>1473</BeginOffset><EndOffset>1500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Akşam yemeğini evinde yiyip trene binecek</Text><BeginOffset>1473</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah dinlenmiş olarak işinin başında olacak</Text><BeginOffset>1516</BeginOffset><EndOffset>1560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1562</BeginOffset><EndOffset>1569</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akşam yemeğini evinde yiyip trene binecek, sabah dinlenmiş olarak işinin başında olacak</Text><BeginOffset>1473</BeginOffset><EndOffset>1560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otel parası da vermeyecek</Text><BeginOffset>1570</BeginOffset><EndOffset>1595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>otel parası da vermeyecek</Text><BeginOffset>1570</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk seferin yolcuları arasında öğrenciler ve tedavi için büyük kente gidip gelen hastalar çoğunluktaydı</Text><BeginOffset>1598</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İlk seferin yolcuları arasında öğrenciler ve tedavi için büyük kente gidip gelen hastalar çoğunluktaydı</Text><BeginOffset>1598</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ay kontrole giden 71 yaşındaki Münevver Aksoylu, otobüste bacaklarını uzatamadığı için her yolculuğun ardından iki gün yattığını anlattı</Text><BeginOffset>1703</BeginOffset><EndOffset>1843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1789</BeginOffset><EndOffset>1793</EndOffset></Span></Conn>
    <Arg1><Span><Text>her yolculuğun ardından iki gün yattığını anlattı</Text><BeginOffset>1794</BeginOffset><EndOffset>1843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüste bacaklarını uzatamadığı</Text><BeginOffset>1756</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her ay kontrole giden 71 yaşındaki Münevver Aksoylu, otobüste bacaklarını uzatamadığı için her yolculuğun ardından iki gün yattığını anlattı</Text><BeginOffset>1703</BeginOffset><EndOffset>1843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aksoylu, "Hastalıktan çok yoldan yoruluyordum. Şimdi çarşafım serili, çayım önümde. Rahmetli eşimle de bu trende tanışmıştık, o yüzden biraz duygulandım" dedi</Text><BeginOffset>1845</BeginOffset><EndOffset>2003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>1892</BeginOffset><EndOffset>1897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aksoylu, "Hastalıktan çok yoldan yoruluyordum</Text><BeginOffset>1845</BeginOffset><EndOffset>1890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşafım serili, çayım önümde</Text><BeginOffset>1898</BeginOffset><EndOffset>1927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>çarşafım serili, çayım önümde</Text><BeginOffset>1898</BeginOffset><EndOffset>1927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahmetli eşimle de bu trende tanışmıştık, o yüzden biraz duygulandım" dedi</Text><BeginOffset>1929</BeginOffset><EndOffset>2003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>1971</BeginOffset><EndOffset>1979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rahmetli eşimle de bu trende tanışmıştık</Text><BeginOffset>1929</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biraz duygulandım" dedi</Text><BeginOffset>1980</BeginOffset><EndOffset>2003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2039</BeginOffset><EndOffset>2042</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ay kontrole giden 71 yaşındaki Münevver Aksoylu, otobüste bacaklarını uzatamadığı için her yolculuğun ardından iki gün yattığını anlattı. Aksoylu, "Hastalıktan çok yoldan yoruluyordum. Şimdi çarşafım serili, çayım önümde. Rahmetli eşimle de bu trende tanışmıştık, o yüzden biraz duygulandım" dedi</Text><BeginOffset>1703</BeginOffset><EndOffset>2003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üniversite öğrencisi Baran Tekeli</Text><BeginOffset>2005</BeginOffset><EndOffset>2038</EndOffset></Span><Span><Text>tercihinin nedeninin fiyat olduğunu belirtti</Text><BeginOffset>2043</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Üniversite öğrencisi Baran Tekeli ise tercihinin nedeninin fiyat olduğunu belirtti</Text><BeginOffset>2005</BeginOffset><EndOffset>2087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Trende koltuk ücreti 420 lira iken aynı güzergâhta otobüs bileti 900 lirayı buluyor</Text><BeginOffset>2089</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2119</BeginOffset><EndOffset>2123</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı güzergâhta otobüs bileti 900 lirayı buluyor</Text><BeginOffset>2124</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Trende koltuk ücreti 420 lira</Text><BeginOffset>2089</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Trende koltuk ücreti 420 lira iken aynı güzergâhta otobüs bileti 900 lirayı buluyor</Text><BeginOffset>2089</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tren, gece yarısını geçmiş olmasına rağmen uğradığı her istasyonda kalabalıklarla karşılandı</Text><BeginOffset>2174</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2210</BeginOffset><EndOffset>2216</EndOffset></Span></Conn>
    <Arg1><Span><Text>uğradığı her istasyonda kalabalıklarla karşılandı</Text><BeginOffset>2217</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece yarısını geçmiş olmasına</Text><BeginOffset>2180</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>uğradığı her istasyonda kalabalıklarla karşılandı</Text><BeginOffset>2217</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taşoluk'ta peronu dolduran yüzlerce kişi meşaleler yakıp halay çekti</Text><BeginOffset>2268</BeginOffset><EndOffset>2336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yakıp</Text><BeginOffset>2319</BeginOffset><EndOffset>2324</EndOffset></Span></Conn>
    <Arg1><Span><Text>halay çekti</Text><BeginOffset>2325</BeginOffset><EndOffset>2336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meşaleler yakıp</Text><BeginOffset>2309</BeginOffset><EndOffset>2324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Taşoluk'ta peronu dolduran yüzlerce kişi meşaleler yakıp halay çekti</Text><BeginOffset>2268</BeginOffset><EndOffset>2336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makinistlere bir tepsi börek ikram edildi</Text><BeginOffset>2338</BeginOffset><EndOffset>2379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Taşoluk'ta peronu dolduran yüzlerce kişi meşaleler yakıp halay çekti. Makinistlere bir tepsi börek ikram edildi</Text><BeginOffset>2268</BeginOffset><EndOffset>2379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutlama uzayınca tren istasyondan yirmi dakika gecikmeyle ayrılabildi</Text><BeginOffset>2381</BeginOffset><EndOffset>2450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>uzayınca</Text><BeginOffset>2389</BeginOffset><EndOffset>2397</EndOffset></Span></Conn>
    <Arg1><Span><Text>tren istasyondan yirmi dakika gecikmeyle ayrılabildi</Text><BeginOffset>2398</BeginOffset><EndOffset>2450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutlama uzayınca</Text><BeginOffset>2381</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tren istasyondan yirmi dakika gecikmeyle ayrılabildi</Text><BeginOffset>2398</BeginOffset><EndOffset>2450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstasyonun son şefi olan 78 yaşındaki İlyas Demirkapı, törene eski üniformasıyla geldi</Text><BeginOffset>2452</BeginOffset><EndOffset>2538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İstasyonun son şefi olan 78 yaşındaki İlyas Demirkapı, törene eski üniformasıyla geldi</Text><BeginOffset>2452</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demirkapı'nın, hat kapalı olduğu halde on iki yıl boyunca her hafta istasyon saatini kurduğu öğrenildi</Text><BeginOffset>2540</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2573</BeginOffset><EndOffset>2578</EndOffset></Span></Conn>
    <Arg1><Span><Text>on iki yıl boyunca her hafta istasyon saatini kurduğu öğrenildi</Text><BeginOffset>2579</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hat kapalı olduğu</Text><BeginOffset>2555</BeginOffset><EndOffset>2572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Demirkapı'nın, hat kapalı olduğu halde on iki yıl boyunca her hafta istasyon saatini kurduğu öğrenildi</Text><BeginOffset>2540</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli şef, "Herkes bana güldü ama ben döneceğini biliyordum</Text><BeginOffset>2644</BeginOffset><EndOffset>2704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2675</BeginOffset><EndOffset>2678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Emekli şef, "Herkes bana güldü</Text><BeginOffset>2644</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben döneceğini biliyordum</Text><BeginOffset>2679</BeginOffset><EndOffset>2704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ben döneceğini biliyordum</Text><BeginOffset>2679</BeginOffset><EndOffset>2704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geldiğinde saati yanlış bulmasın istedim" diye konuştu</Text><BeginOffset>2706</BeginOffset><EndOffset>2760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Geldiğinde</Text><BeginOffset>2706</BeginOffset><EndOffset>2716</EndOffset></Span></Conn>
    <Arg1><Span><Text>saati yanlış bulmasın istedim" diye konuştu</Text><BeginOffset>2717</BeginOffset><EndOffset>2760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geldiğinde</Text><BeginOffset>2706</BeginOffset><EndOffset>2716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2762</BeginOffset><EndOffset>2767</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tren, gece yarısını geçmiş olmasına rağmen uğradığı her istasyonda kalabalıklarla karşılandı. Taşoluk'ta peronu dolduran yüzlerce kişi meşaleler yakıp halay çekti. Makinistlere bir tepsi börek ikram edildi. Kutlama uzayınca tren istasyondan yirmi dakika gecikmeyle ayrılabildi. İstasyonun son şefi olan 78 yaşındaki İlyas Demirkapı, törene eski üniformasıyla geldi. Demirkapı'nın, hat kapalı olduğu halde on iki yıl boyunca her hafta istasyon saatini kurduğu öğrenildi. Emekli şef, "Herkes bana güldü ama ben döneceğini biliyordum. Geldiğinde saati yanlış bulmasın istedim" diye konuştu</Text><BeginOffset>2174</BeginOffset><EndOffset>2760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>seferler herkesi sevindirmedi</Text><BeginOffset>2768</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>seferler herkesi sevindirmedi</Text><BeginOffset>2768</BeginOffset><EndOffset>2797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otobüs işletmecileri, bilet fiyatlarının kamu kaynağıyla düşük tutulduğunu savunarak rekabet kurallarının çiğnendiğini öne sürdü</Text><BeginOffset>2799</BeginOffset><EndOffset>2927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>savunarak</Text><BeginOffset>2874</BeginOffset><EndOffset>2883</EndOffset></Span></Conn>
    <Arg1><Span><Text>rekabet kurallarının çiğnendiğini öne sürdü</Text><BeginOffset>2884</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilet fiyatlarının kamu kaynağıyla düşük tutulduğunu savunarak</Text><BeginOffset>2821</BeginOffset><EndOffset>2883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2964</BeginOffset><EndOffset>2966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otobüs işletmecileri, bilet fiyatlarının kamu kaynağıyla düşük tutulduğunu savunarak rekabet kurallarının çiğnendiğini öne sürdü</Text><BeginOffset>2799</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demiryolu çalışanlarının sendikası</Text><BeginOffset>2929</BeginOffset><EndOffset>2963</EndOffset></Span><Span><Text>güvenlik konusunda uyarıda bulundu</Text><BeginOffset>2967</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Demiryolu çalışanlarının sendikası da güvenlik konusunda uyarıda bulundu</Text><BeginOffset>2929</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sendikanın açıklamasına göre hat üzerindeki 47 hemzemin geçidin 19'unda bariyer yok</Text><BeginOffset>3003</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Sendikanın açıklamasına göre hat üzerindeki 47 hemzemin geçidin 19'unda bariyer yok</Text><BeginOffset>3003</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürücüler yıllardır tren görmediklerinden bu geçitlerden yavaşlamaksızın geçiyor</Text><BeginOffset>3088</BeginOffset><EndOffset>3168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>görmediklerinden</Text><BeginOffset>3113</BeginOffset><EndOffset>3129</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu geçitlerden yavaşlamaksızın geçiyor</Text><BeginOffset>3130</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllardır tren görmediklerinden</Text><BeginOffset>3098</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yavaşlamaksızın</Text><BeginOffset>3145</BeginOffset><EndOffset>3160</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçiyor</Text><BeginOffset>3161</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu geçitlerden yavaşlamaksızın</Text><BeginOffset>3130</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>3170</BeginOffset><EndOffset>3177</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sürücüler yıllardır tren görmediklerinden bu geçitlerden yavaşlamaksızın geçiyor</Text><BeginOffset>3088</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen haftaki deneme sürüşünde lokomotif, saman yüklü bir römorka çarpmaktan son anda kurtulmuştu</Text><BeginOffset>3178</BeginOffset><EndOffset>3275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Demiryolu çalışanlarının sendikası da güvenlik konusunda uyarıda bulundu. Sendikanın açıklamasına göre hat üzerindeki 47 hemzemin geçidin 19'unda bariyer yok. Sürücüler yıllardır tren görmediklerinden bu geçitlerden yavaşlamaksızın geçiyor. Nitekim geçen haftaki deneme sürüşünde lokomotif, saman yüklü bir römorka çarpmaktan son anda kurtulmuştu</Text><BeginOffset>2929</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetkililer, bariyerler takılıncaya dek geçitlerde görevli bulundurulacağını bildirdi</Text><BeginOffset>3277</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>3312</BeginOffset><EndOffset>3315</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçitlerde görevli bulundurulacağını</Text><BeginOffset>3316</BeginOffset><EndOffset>3352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bariyerler takılıncaya</Text><BeginOffset>3289</BeginOffset><EndOffset>3311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yetkililer, bariyerler takılıncaya dek geçitlerde görevli bulundurulacağını bildirdi</Text><BeginOffset>3277</BeginOffset><EndOffset>3361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ulaşım planlamacısı Defne Karasungur, ilk haftalardaki ilginin yanıltıcı olabileceğine dikkat çekti</Text><BeginOffset>3363</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ulaşım planlamacısı Defne Karasungur, ilk haftalardaki ilginin yanıltıcı olabileceğine dikkat çekti</Text><BeginOffset>3363</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karasungur'a göre biletlerin önemli bir bölümünü manzara fotoğrafı çekmek isteyen gezginler ve tur şirketleri alıyor</Text><BeginOffset>3464</BeginOffset><EndOffset>3580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açıyor</Text><BeginOffset>3653</BeginOffset><EndOffset>3663</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karasungur'a göre biletlerin önemli bir bölümünü manzara fotoğrafı çekmek isteyen gezginler ve tur şirketleri alıyor</Text><BeginOffset>3464</BeginOffset><EndOffset>3580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durum, trene gerçekten ihtiyacı olan yöre halkının yer bulamamasına yol açıyor</Text><BeginOffset>3582</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Bu durum, trene gerçekten ihtiyacı olan yöre halkının yer bulamamasına yol açıyor</Text><BeginOffset>3582</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karasungur, "Her vagonda ara istasyonlar için kontenjan ayrılmalı</Text><BeginOffset>3665</BeginOffset><EndOffset>3730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Karasungur, "Her vagonda ara istasyonlar için kontenjan ayrılmalı</Text><BeginOffset>3665</BeginOffset><EndOffset>3730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak iki yılda geçer, hastayla öğrenci ise kalır</Text><BeginOffset>3732</BeginOffset><EndOffset>3781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3772</BeginOffset><EndOffset>3775</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merak iki yılda geçer</Text><BeginOffset>3732</BeginOffset><EndOffset>3753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastayla öğrenci</Text><BeginOffset>3755</BeginOffset><EndOffset>3771</EndOffset></Span><Span><Text>kalır</Text><BeginOffset>3776</BeginOffset><EndOffset>3781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Merak iki yılda geçer, hastayla öğrenci ise kalır</Text><BeginOffset>3732</BeginOffset><EndOffset>3781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları bugün küstürürseniz yarın aynı treni yine boş diye kaldırırsınız" değerlendirmesinde bulundu</Text><BeginOffset>3783</BeginOffset><EndOffset>3882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>küstürürseniz</Text><BeginOffset>3796</BeginOffset><EndOffset>3809</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarın aynı treni yine boş diye kaldırırsınız" değerlendirmesinde bulundu</Text><BeginOffset>3810</BeginOffset><EndOffset>3882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları bugün küstürürseniz</Text><BeginOffset>3783</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>3836</BeginOffset><EndOffset>3840</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırırsınız" değerlendirmesinde bulundu</Text><BeginOffset>3841</BeginOffset><EndOffset>3882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yarın aynı treni yine boş</Text><BeginOffset>3810</BeginOffset><EndOffset>3835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onları bugün küstürürseniz yarın aynı treni yine boş diye kaldırırsınız" değerlendirmesinde bulundu</Text><BeginOffset>3783</BeginOffset><EndOffset>3882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekspres, dönüş seferi için yarın 19.30'da Karlıbel'den hareket edecek</Text><BeginOffset>3884</BeginOffset><EndOffset>3953</EndOffset></Span></Arg2>
  </Relation>
</Document>
