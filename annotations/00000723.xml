<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şu anda üzerinizde bulunan giysilerin, cebinizdeki telefonun ve bu sabah içtiğiniz kahvenin ortak bir noktası var</Text><BeginOffset>30</BeginOffset><EndOffset>143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi hayatlarının birkaç haftasını bir geminin içinde geçirdi</Text><BeginOffset>145</BeginOffset><EndOffset>207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>hepsi hayatlarının birkaç haftasını bir geminin içinde geçirdi</Text><BeginOffset>145</BeginOffset><EndOffset>207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya ticaretinin yaklaşık beşte dördü denizden taşınıyor ve bu işi yapan gemilerin çoğu, rafinerilerin dibinde kalan, oda sıcaklığında neredeyse katı olan bir yakıt yakıyor</Text><BeginOffset>209</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>267</BeginOffset><EndOffset>269</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünya ticaretinin yaklaşık beşte dördü denizden taşınıyor</Text><BeginOffset>209</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu işi yapan gemilerin çoğu, rafinerilerin dibinde kalan, oda sıcaklığında neredeyse katı olan bir yakıt yakıyor</Text><BeginOffset>270</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bu işi yapan gemilerin çoğu, rafinerilerin dibinde kalan, oda sıcaklığında neredeyse katı olan bir yakıt yakıyor</Text><BeginOffset>267</BeginOffset><EndOffset>382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer denizcilik bir ülke olsaydı, dünyanın en büyük on kirleticisi arasında yer alırdı</Text><BeginOffset>384</BeginOffset><EndOffset>470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>409</BeginOffset><EndOffset>416</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünyanın en büyük on kirleticisi arasında yer alırdı</Text><BeginOffset>418</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer denizcilik bir ülke olsaydı</Text><BeginOffset>384</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>472</BeginOffset><EndOffset>475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer denizcilik bir ülke olsaydı, dünyanın en büyük on kirleticisi arasında yer alırdı</Text><BeginOffset>384</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limanlar şehirlerin dışına taşındığı için bu dev sektör çoğumuzun görüş alanının tamamen dışında kalıyor</Text><BeginOffset>476</BeginOffset><EndOffset>580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>513</BeginOffset><EndOffset>517</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu dev sektör çoğumuzun görüş alanının tamamen dışında kalıyor</Text><BeginOffset>518</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama limanlar şehirlerin dışına taşındığı</Text><BeginOffset>472</BeginOffset><EndOffset>512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama limanlar şehirlerin dışına taşındığı için bu dev sektör çoğumuzun görüş alanının tamamen dışında kalıyor</Text><BeginOffset>472</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otomobiller için işe yarayan çözüm burada işe yaramıyor</Text><BeginOffset>582</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>639</BeginOffset><EndOffset>651</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otomobiller için işe yarayan çözüm burada işe yaramıyor</Text><BeginOffset>582</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir okyanusu geçmeye yetecek pillerin geminin yük bölümünün büyük bir kısmını doldurması</Text><BeginOffset>653</BeginOffset><EndOffset>741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Otomobiller için işe yarayan çözüm burada işe yaramıyor. Bunun nedeni, bir okyanusu geçmeye yetecek pillerin geminin yük bölümünün büyük bir kısmını doldurması</Text><BeginOffset>582</BeginOffset><EndOffset>741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hidrojenden üretilen yeni yakıtlar umut verici, ancak şimdilik üç dört kat daha pahalı ve çok az limanda bulunuyor</Text><BeginOffset>743</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>791</BeginOffset><EndOffset>796</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hidrojenden üretilen yeni yakıtlar umut verici</Text><BeginOffset>743</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdilik üç dört kat daha pahalı ve çok az limanda bulunuyor</Text><BeginOffset>797</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>830</BeginOffset><EndOffset>832</EndOffset></Span></Conn>
    <Arg1><Span><Text>ancak şimdilik üç dört kat daha pahalı</Text><BeginOffset>791</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok az limanda bulunuyor</Text><BeginOffset>833</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>859</BeginOffset><EndOffset>873</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otomobiller için işe yarayan çözüm burada işe yaramıyor. Bunun nedeni, bir okyanusu geçmeye yetecek pillerin geminin yük bölümünün büyük bir kısmını doldurması. Hidrojenden üretilen yeni yakıtlar umut verici, ancak şimdilik üç dört kat daha pahalı ve çok az limanda bulunuyor</Text><BeginOffset>582</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>giderek daha fazla mühendis, sektörün yüz yıl önce büyük bir rahatlamayla terk ettiği bir enerji kaynağına geri dönüyor</Text><BeginOffset>874</BeginOffset><EndOffset>993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden giderek daha fazla mühendis, sektörün yüz yıl önce büyük bir rahatlamayla terk ettiği bir enerji kaynağına geri dönüyor</Text><BeginOffset>859</BeginOffset><EndOffset>993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kaynak bedava, hiçbir depoya ihtiyaç duymuyor ve gemiye denizin ortasında teslim ediliyor</Text><BeginOffset>995</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu kaynak bedava</Text><BeginOffset>995</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir depoya ihtiyaç duymuyor</Text><BeginOffset>1013</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1044</BeginOffset><EndOffset>1046</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir depoya ihtiyaç duymuyor</Text><BeginOffset>1013</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemiye denizin ortasında teslim ediliyor</Text><BeginOffset>1047</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kaynak bedava, hiçbir depoya ihtiyaç duymuyor ve gemiye denizin ortasında teslim ediliyor</Text><BeginOffset>995</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni yelkenler, korsan filmlerinden hatırladığınız şeylere pek benzemiyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Yeni yelkenler, korsan filmlerinden hatırladığınız şeylere pek benzemiyor</Text><BeginOffset>1089</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların bir türü, güverteye dikine yerleştirilmiş, on katlı bir bina yüksekliğindeki uçak kanatları</Text><BeginOffset>1164</BeginOffset><EndOffset>1264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunların bir türü, güverteye dikine yerleştirilmiş, on katlı bir bina yüksekliğindeki uçak kanatları</Text><BeginOffset>1164</BeginOffset><EndOffset>1264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilgisayar rüzgârı saniyede birkaç kez ölçerek kanatların açısını ayarlıyor ve gemi bir köprüye yaklaştığında onları güverteye yatırıyor</Text><BeginOffset>1266</BeginOffset><EndOffset>1406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ölçerek</Text><BeginOffset>1309</BeginOffset><EndOffset>1316</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanatların açısını ayarlıyor</Text><BeginOffset>1317</BeginOffset><EndOffset>1345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgârı saniyede birkaç kez ölçerek</Text><BeginOffset>1281</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1346</BeginOffset><EndOffset>1348</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bilgisayar rüzgârı saniyede birkaç kez ölçerek kanatların açısını ayarlıyor</Text><BeginOffset>1266</BeginOffset><EndOffset>1345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemi bir köprüye yaklaştığında onları güverteye yatırıyor</Text><BeginOffset>1349</BeginOffset><EndOffset>1406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaştığında</Text><BeginOffset>1366</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları güverteye yatırıyor</Text><BeginOffset>1380</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve gemi bir köprüye yaklaştığında</Text><BeginOffset>1346</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>1408</BeginOffset><EndOffset>1423</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların bir türü, güverteye dikine yerleştirilmiş, on katlı bir bina yüksekliğindeki uçak kanatları. Bir bilgisayar rüzgârı saniyede birkaç kez ölçerek kanatların açısını ayarlıyor ve gemi bir köprüye yaklaştığında onları güverteye yatırıyor</Text><BeginOffset>1164</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzaktan fabrika bacasını andıran dönen silindirler</Text><BeginOffset>1425</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek, uzaktan fabrika bacasını andıran dönen silindirler</Text><BeginOffset>1408</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar, falsolu vurulan bir futbol topunun havada kıvrıldığı gibi, yandan gelen rüzgârı ileri doğru bir itişe çeviriyor</Text><BeginOffset>1477</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1538</BeginOffset><EndOffset>1542</EndOffset></Span></Conn>
    <Arg1><Span><Text>yandan gelen rüzgârı ileri doğru bir itişe çeviriyor</Text><BeginOffset>1544</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>falsolu vurulan bir futbol topunun havada kıvrıldığı</Text><BeginOffset>1485</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1613</BeginOffset><EndOffset>1616</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğer bir örnek, uzaktan fabrika bacasını andıran dönen silindirler. Bunlar, falsolu vurulan bir futbol topunun havada kıvrıldığı gibi, yandan gelen rüzgârı ileri doğru bir itişe çeviriyor</Text><BeginOffset>1408</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı şirketler</Text><BeginOffset>1598</BeginOffset><EndOffset>1612</EndOffset></Span><Span><Text>geminin üç yüz metre üzerinde sekizler çizen dev uçurtmaları deniyor</Text><BeginOffset>1617</BeginOffset><EndOffset>1685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunların bir türü, güverteye dikine yerleştirilmiş, on katlı bir bina yüksekliğindeki uçak kanatları. Bir bilgisayar rüzgârı saniyede birkaç kez ölçerek kanatların açısını ayarlıyor ve gemi bir köprüye yaklaştığında onları güverteye yatırıyor. Diğer bir örnek, uzaktan fabrika bacasını andıran dönen silindirler. Bunlar, falsolu vurulan bir futbol topunun havada kıvrıldığı gibi, yandan gelen rüzgârı ileri doğru bir itişe çeviriyor. Bazı şirketler ise geminin üç yüz metre üzerinde sekizler çizen dev uçurtmaları deniyor</Text><BeginOffset>1164</BeginOffset><EndOffset>1685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirinde direğe tırmanan veya halat çeken bir denizci yok</Text><BeginOffset>1687</BeginOffset><EndOffset>1746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1714</BeginOffset><EndOffset>1718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbirinde direğe tırmanan</Text><BeginOffset>1687</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>halat çeken bir denizci yok</Text><BeginOffset>1719</BeginOffset><EndOffset>1746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbirinde direğe tırmanan veya halat çeken bir denizci yok</Text><BeginOffset>1687</BeginOffset><EndOffset>1746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bütün bunlar ne kadar fark yaratıyor</Text><BeginOffset>1748</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne kadar</Text><BeginOffset>1766</BeginOffset><EndOffset>1774</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mevcut bir gemiye sonradan takılan sistemler, rotaya bağlı olarak yüzde beş ile yirmi arasında yakıt tasarrufu sağlıyor</Text><BeginOffset>1791</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bütün bunlar ne kadar fark yaratıyor</Text><BeginOffset>1748</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mevcut bir gemiye sonradan takılan sistemler, rotaya bağlı olarak yüzde beş ile yirmi arasında yakıt tasarrufu sağlıyor</Text><BeginOffset>1791</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kulağa mütevazı gelebilir</Text><BeginOffset>1912</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1942</BeginOffset><EndOffset>1947</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu kulağa mütevazı gelebilir</Text><BeginOffset>1912</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günde kırk ton yakıt yakan bir gemi için bu, yılda bin tondan fazla yakıt demek</Text><BeginOffset>1948</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2029</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mevcut bir gemiye sonradan takılan sistemler, rotaya bağlı olarak yüzde beş ile yirmi arasında yakıt tasarrufu sağlıyor. Bu kulağa mütevazı gelebilir. Fakat günde kırk ton yakıt yakan bir gemi için bu, yılda bin tondan fazla yakıt demek</Text><BeginOffset>1791</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en başından rüzgâr için tasarlanan gemilerde oranın yarıyı geçmesi bekleniyor</Text><BeginOffset>2032</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Ve en başından rüzgâr için tasarlanan gemilerde oranın yarıyı geçmesi bekleniyor</Text><BeginOffset>2029</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazancın önemli bir kısmı da donanımdan değil, haritadan geliyor</Text><BeginOffset>2111</BeginOffset><EndOffset>2175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kazancın önemli bir kısmı da donanımdan değil, haritadan geliyor</Text><BeginOffset>2111</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Motorlu bir gemi iki liman arasındaki en kısa çizgiyi izler; yelkenli bir gemi ise iyi bir rüzgâr yakalamak için yolunu yüzlerce mil uzatabilir</Text><BeginOffset>2177</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2256</BeginOffset><EndOffset>2259</EndOffset></Span></Conn>
    <Arg1><Span><Text>Motorlu bir gemi iki liman arasındaki en kısa çizgiyi izler</Text><BeginOffset>2177</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yelkenli bir gemi</Text><BeginOffset>2238</BeginOffset><EndOffset>2255</EndOffset></Span><Span><Text>iyi bir rüzgâr yakalamak için yolunu yüzlerce mil uzatabilir</Text><BeginOffset>2260</BeginOffset><EndOffset>2320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2285</BeginOffset><EndOffset>2289</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolunu yüzlerce mil uzatabilir</Text><BeginOffset>2290</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iyi bir rüzgâr yakalamak</Text><BeginOffset>2260</BeginOffset><EndOffset>2284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2322</BeginOffset><EndOffset>2334</EndOffset></Span></Conn>
    <Arg1><Span><Text>yelkenli bir gemi ise iyi bir rüzgâr yakalamak için yolunu yüzlerce mil uzatabilir</Text><BeginOffset>2238</BeginOffset><EndOffset>2320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yeni rota yazılımlarının önerdiği güzergâhlar on sekizinci yüzyıl kaptanlarının seyir defterlerindekilere şaşırtıcı derecede benziyor</Text><BeginOffset>2336</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>2474</BeginOffset><EndOffset>2481</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mevcut bir gemiye sonradan takılan sistemler, rotaya bağlı olarak yüzde beş ile yirmi arasında yakıt tasarrufu sağlıyor. Bu kulağa mütevazı gelebilir. Fakat günde kırk ton yakıt yakan bir gemi için bu, yılda bin tondan fazla yakıt demek. Ve en başından rüzgâr için tasarlanan gemilerde oranın yarıyı geçmesi bekleniyor. Kazancın önemli bir kısmı da donanımdan değil, haritadan geliyor. Motorlu bir gemi iki liman arasındaki en kısa çizgiyi izler; yelkenli bir gemi ise iyi bir rüzgâr yakalamak için yolunu yüzlerce mil uzatabilir. Sonuç olarak, en yeni rota yazılımlarının önerdiği güzergâhlar on sekizinci yüzyıl kaptanlarının seyir defterlerindekilere şaşırtıcı derecede benziyor</Text><BeginOffset>1791</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyadaki on binlerce büyük ticaret gemisinin yalnızca çok küçük bir bölümünde yelken var</Text><BeginOffset>2482</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yine de dünyadaki on binlerce büyük ticaret gemisinin yalnızca çok küçük bir bölümünde yelken var</Text><BeginOffset>2474</BeginOffset><EndOffset>2571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl engel mühendislikte değil, sözleşmelerde yatıyor</Text><BeginOffset>2573</BeginOffset><EndOffset>2626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl engel mühendislikte değil, sözleşmelerde yatıyor</Text><BeginOffset>2573</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denizcilikte gemiye sahip olan şirket ile onu işleten şirket genellikle aynı değildir</Text><BeginOffset>2628</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Denizcilikte gemiye sahip olan şirket ile onu işleten şirket genellikle aynı değildir</Text><BeginOffset>2628</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yelkenin parasını birincisi öder, ama yakıt faturası ikincisine gelir</Text><BeginOffset>2715</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2749</BeginOffset><EndOffset>2752</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yelkenin parasını birincisi öder</Text><BeginOffset>2715</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakıt faturası ikincisine gelir</Text><BeginOffset>2753</BeginOffset><EndOffset>2784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2786</BeginOffset><EndOffset>2790</EndOffset></Span></Conn>
    <Arg1><Span><Text>Denizcilikte gemiye sahip olan şirket ile onu işleten şirket genellikle aynı değildir. Yelkenin parasını birincisi öder, ama yakıt faturası ikincisine gelir</Text><BeginOffset>2628</BeginOffset><EndOffset>2784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durum, kiracısının ısınma masrafını düşürmek için pencereleri değiştirmesi beklenen bir ev sahibininkine benziyor</Text><BeginOffset>2791</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2836</BeginOffset><EndOffset>2840</EndOffset></Span></Conn>
    <Arg1><Span><Text>pencereleri değiştirmesi beklenen bir ev sahibininkine benziyor</Text><BeginOffset>2841</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kiracısının ısınma masrafını düşürmek</Text><BeginOffset>2798</BeginOffset><EndOffset>2835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2906</BeginOffset><EndOffset>2912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Denizcilikte gemiye sahip olan şirket ile onu işleten şirket genellikle aynı değildir. Yelkenin parasını birincisi öder, ama yakıt faturası ikincisine gelir. Yani durum, kiracısının ısınma masrafını düşürmek için pencereleri değiştirmesi beklenen bir ev sahibininkine benziyor</Text><BeginOffset>2628</BeginOffset><EndOffset>2904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limanların çoğu gemileri geliş sırasına göre kabul ediyor</Text><BeginOffset>2913</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>3007</BeginOffset><EndOffset>3012</EndOffset></Span></Conn>
    <Arg1><Span><Text>sonra günlerce demirde beklemesine yol açıyor</Text><BeginOffset>3013</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okyanusu tam yolla geçip</Text><BeginOffset>2988</BeginOffset><EndOffset>3012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3013</BeginOffset><EndOffset>3018</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, kaptanların okyanusu tam yolla geçip</Text><BeginOffset>2972</BeginOffset><EndOffset>3012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günlerce demirde beklemesine yol açıyor</Text><BeginOffset>3019</BeginOffset><EndOffset>3058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açıyor</Text><BeginOffset>3048</BeginOffset><EndOffset>3058</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayrıca limanların çoğu gemileri geliş sırasına göre kabul ediyor</Text><BeginOffset>2906</BeginOffset><EndOffset>2970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, kaptanların okyanusu tam yolla geçip sonra günlerce demirde beklemesine yol açıyor</Text><BeginOffset>2972</BeginOffset><EndOffset>3058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Ayrıca limanların çoğu gemileri geliş sırasına göre kabul ediyor. Bu, kaptanların okyanusu tam yolla geçip sonra günlerce demirde beklemesine yol açıyor</Text><BeginOffset>2906</BeginOffset><EndOffset>3058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tahıl gemisinin kaptanı durumu şöyle özetliyor: "Kırmızı ışığa herkesten önce varmak için gaza basıyoruz</Text><BeginOffset>3060</BeginOffset><EndOffset>3168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3149</BeginOffset><EndOffset>3153</EndOffset></Span></Conn>
    <Arg1><Span><Text>gaza basıyoruz</Text><BeginOffset>3154</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tahıl gemisinin kaptanı durumu şöyle özetliyor: "Kırmızı ışığa herkesten önce varmak</Text><BeginOffset>3060</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yine de dünyadaki on binlerce büyük ticaret gemisinin yalnızca çok küçük bir bölümünde yelken var. Asıl engel mühendislikte değil, sözleşmelerde yatıyor. Denizcilikte gemiye sahip olan şirket ile onu işleten şirket genellikle aynı değildir. Yelkenin parasını birincisi öder, ama yakıt faturası ikincisine gelir. Yani durum, kiracısının ısınma masrafını düşürmek için pencereleri değiştirmesi beklenen bir ev sahibininkine benziyor. Ayrıca limanların çoğu gemileri geliş sırasına göre kabul ediyor. Bu, kaptanların okyanusu tam yolla geçip sonra günlerce demirde beklemesine yol açıyor. Bir tahıl gemisinin kaptanı durumu şöyle özetliyor: "Kırmızı ışığa herkesten önce varmak için gaza basıyoruz</Text><BeginOffset>2474</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tablo yavaş yavaş değişiyor, çünkü karbonun bir fiyatı olmaya başladı</Text><BeginOffset>3171</BeginOffset><EndOffset>3243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3203</BeginOffset><EndOffset>3208</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu tablo yavaş yavaş değişiyor</Text><BeginOffset>3171</BeginOffset><EndOffset>3201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karbonun bir fiyatı olmaya başladı</Text><BeginOffset>3209</BeginOffset><EndOffset>3243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>çünkü karbonun bir fiyatı olmaya başladı</Text><BeginOffset>3203</BeginOffset><EndOffset>3243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı bölgeler limanlarına giren gemilerden saldıkları her ton için ücret alıyor ve bankalar kirli gemilere kredi verirken daha isteksiz davranıyor</Text><BeginOffset>3245</BeginOffset><EndOffset>3391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3325</BeginOffset><EndOffset>3327</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı bölgeler limanlarına giren gemilerden saldıkları her ton için ücret alıyor</Text><BeginOffset>3245</BeginOffset><EndOffset>3324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankalar kirli gemilere kredi verirken daha isteksiz davranıyor</Text><BeginOffset>3328</BeginOffset><EndOffset>3391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>verirken</Text><BeginOffset>3358</BeginOffset><EndOffset>3366</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha isteksiz davranıyor</Text><BeginOffset>3367</BeginOffset><EndOffset>3391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kirli gemilere kredi verirken</Text><BeginOffset>3337</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3469</BeginOffset><EndOffset>3471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı bölgeler limanlarına giren gemilerden saldıkları her ton için ücret alıyor ve bankalar kirli gemilere kredi verirken daha isteksiz davranıyor</Text><BeginOffset>3245</BeginOffset><EndOffset>3391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tasarrufu gemi sahibi ile kiracı arasında paylaştıran yeni sözleşme türleri</Text><BeginOffset>3393</BeginOffset><EndOffset>3468</EndOffset></Span><Span><Text>ortaya çıktı</Text><BeginOffset>3472</BeginOffset><EndOffset>3484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3486</BeginOffset><EndOffset>3495</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı bölgeler limanlarına giren gemilerden saldıkları her ton için ücret alıyor ve bankalar kirli gemilere kredi verirken daha isteksiz davranıyor. Tasarrufu gemi sahibi ile kiracı arasında paylaştıran yeni sözleşme türleri de ortaya çıktı</Text><BeginOffset>3245</BeginOffset><EndOffset>3484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kanadın kendini ödeme süresi on beş yıldan altı yedi yıla inebiliyor</Text><BeginOffset>3496</BeginOffset><EndOffset>3568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bu sayede bir kanadın kendini ödeme süresi on beş yıldan altı yedi yıla inebiliyor</Text><BeginOffset>3486</BeginOffset><EndOffset>3568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç denizcilik okulu, onlarca yıl önce müfredattan çıkardığı yelken derslerini sessizce geri koydu</Text><BeginOffset>3570</BeginOffset><EndOffset>3671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Birkaç denizcilik okulu, onlarca yıl önce müfredattan çıkardığı yelken derslerini sessizce geri koydu</Text><BeginOffset>3570</BeginOffset><EndOffset>3671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimse motorların tamamen ortadan kalkacağını düşünmüyor</Text><BeginOffset>3673</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiç kimse motorların tamamen ortadan kalkacağını düşünmüyor</Text><BeginOffset>3673</BeginOffset><EndOffset>3732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr bazen esmez ve bir otomobil fabrikası parçalarını havanın keyfine göre bekleyemez</Text><BeginOffset>3734</BeginOffset><EndOffset>3822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3753</BeginOffset><EndOffset>3755</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rüzgâr bazen esmez</Text><BeginOffset>3734</BeginOffset><EndOffset>3752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir otomobil fabrikası parçalarını havanın keyfine göre bekleyemez</Text><BeginOffset>3756</BeginOffset><EndOffset>3822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3824</BeginOffset><EndOffset>3827</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rüzgâr bazen esmez ve bir otomobil fabrikası parçalarını havanın keyfine göre bekleyemez</Text><BeginOffset>3734</BeginOffset><EndOffset>3822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşıdığımız şeylerin büyük bir kısmı, yani demir cevheri, buğday, çimento ve gübre, dört gün geç kaldığını hiçbir zaman fark etmeyecek yüklerden oluşuyor</Text><BeginOffset>3828</BeginOffset><EndOffset>3981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>4020</BeginOffset><EndOffset>4023</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama taşıdığımız şeylerin büyük bir kısmı, yani demir cevheri, buğday, çimento ve gübre, dört gün geç kaldığını hiçbir zaman fark etmeyecek yüklerden oluşuyor</Text><BeginOffset>3824</BeginOffset><EndOffset>3981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanatlı gemilerde çalışan denizciler</Text><BeginOffset>3983</BeginOffset><EndOffset>4019</EndOffset></Span><Span><Text>hesap tablolarında görünmeyen başka bir şeyden bahsediyorlar</Text><BeginOffset>4024</BeginOffset><EndOffset>4084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kanatlı gemilerde çalışan denizciler ise hesap tablolarında görünmeyen başka bir şeyden bahsediyorlar</Text><BeginOffset>3983</BeginOffset><EndOffset>4084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir rüzgârda ana makine yavaşlatıldığı zaman, aylardır kemiklerinde hissettikleri titreşim kesiliyor</Text><BeginOffset>4086</BeginOffset><EndOffset>4190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>4129</BeginOffset><EndOffset>4134</EndOffset></Span></Conn>
    <Arg1><Span><Text>aylardır kemiklerinde hissettikleri titreşim kesiliyor</Text><BeginOffset>4136</BeginOffset><EndOffset>4190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir rüzgârda ana makine yavaşlatıldığı</Text><BeginOffset>4086</BeginOffset><EndOffset>4128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>4192</BeginOffset><EndOffset>4194</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi bir rüzgârda ana makine yavaşlatıldığı zaman, aylardır kemiklerinde hissettikleri titreşim kesiliyor</Text><BeginOffset>4086</BeginOffset><EndOffset>4190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birçoğu, meslek hayatlarında ilk kez, gövdenin yanından akan suyun sesini duyuyor</Text><BeginOffset>4195</BeginOffset><EndOffset>4276</EndOffset></Span></Arg2>
  </Relation>
</Document>
