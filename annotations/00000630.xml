<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şu anda üzerinizde olan hemen her şey, ayakkabılarınız ve telefonunuz ve bu sabah içtiğiniz kahve, hayatının bir kısmını denizde geçirdi</Text><BeginOffset>37</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya ticaretinin yaklaşık yüzde sekseni gemilerle taşınmaktadır, ama çoğumuz bu gemilerden birini hiç yakından görmedik</Text><BeginOffset>175</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>241</BeginOffset><EndOffset>244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünya ticaretinin yaklaşık yüzde sekseni gemilerle taşınmaktadır</Text><BeginOffset>175</BeginOffset><EndOffset>239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğumuz bu gemilerden birini hiç yakından görmedik</Text><BeginOffset>245</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama çoğumuz bu gemilerden birini hiç yakından görmedik</Text><BeginOffset>241</BeginOffset><EndOffset>295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben yirmi iki yıl boyunca onların kaptanlığını yaptım</Text><BeginOffset>297</BeginOffset><EndOffset>350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben yirmi iki yıl boyunca onların kaptanlığını yaptım</Text><BeginOffset>297</BeginOffset><EndOffset>350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kavanozun içindeki siyah şey, onların yaktığı yakıttır</Text><BeginOffset>352</BeginOffset><EndOffset>409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu kavanozun içindeki siyah şey, onların yaktığı yakıttır</Text><BeginOffset>352</BeginOffset><EndOffset>409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavanozu ters çevirdiğimde hiçbir şey olmadığına dikkat edin</Text><BeginOffset>411</BeginOffset><EndOffset>471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çevirdiğimde</Text><BeginOffset>425</BeginOffset><EndOffset>437</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey olmadığına dikkat edin</Text><BeginOffset>438</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavanozu ters çevirdiğimde</Text><BeginOffset>411</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kavanozu ters çevirdiğimde hiçbir şey olmadığına dikkat edin</Text><BeginOffset>411</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, rafineride benzin ve mazot alındıktan sonra dipte kalan çamurdur ve akması için onu ısıtmanız gerekir</Text><BeginOffset>473</BeginOffset><EndOffset>578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>515</BeginOffset><EndOffset>520</EndOffset></Span></Conn>
    <Arg1><Span><Text>dipte kalan çamurdur</Text><BeginOffset>521</BeginOffset><EndOffset>541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rafineride benzin ve mazot alındıktan</Text><BeginOffset>477</BeginOffset><EndOffset>514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>542</BeginOffset><EndOffset>544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, rafineride benzin ve mazot alındıktan sonra dipte kalan çamurdur</Text><BeginOffset>473</BeginOffset><EndOffset>541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akması için onu ısıtmanız gerekir</Text><BeginOffset>545</BeginOffset><EndOffset>578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>552</BeginOffset><EndOffset>556</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu ısıtmanız gerekir</Text><BeginOffset>557</BeginOffset><EndOffset>578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve akması</Text><BeginOffset>542</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, rafineride benzin ve mazot alındıktan sonra dipte kalan çamurdur ve akması için onu ısıtmanız gerekir</Text><BeginOffset>473</BeginOffset><EndOffset>578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim son gemim bundan her gün kırk ton yakıyordu</Text><BeginOffset>580</BeginOffset><EndOffset>629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim son gemim bundan her gün kırk ton yakıyordu</Text><BeginOffset>580</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, en yakın karadan bin mil uzakta, okyanusun ortasında ana makinemiz bozuldu</Text><BeginOffset>631</BeginOffset><EndOffset>715</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gece, en yakın karadan bin mil uzakta, okyanusun ortasında ana makinemiz bozuldu</Text><BeginOffset>631</BeginOffset><EndOffset>715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarkçılar aşağıda çalışırken benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>717</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>735</BeginOffset><EndOffset>745</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>746</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarkçılar aşağıda çalışırken</Text><BeginOffset>717</BeginOffset><EndOffset>745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>808</BeginOffset><EndOffset>810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çarkçılar aşağıda çalışırken benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>717</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>garip bir şey fark ettim</Text><BeginOffset>811</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve garip bir şey fark ettim</Text><BeginOffset>808</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış bin tonluk gemi, tamamen ölü bir halde, saatte üç mil hızla doğru yöne gidiyordu</Text><BeginOffset>837</BeginOffset><EndOffset>924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Altmış bin tonluk gemi, tamamen ölü bir halde, saatte üç mil hızla doğru yöne gidiyordu</Text><BeginOffset>837</BeginOffset><EndOffset>924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgar sadece gövdeye ve vinçlere çarparak bizi itiyordu</Text><BeginOffset>926</BeginOffset><EndOffset>982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çarparak</Text><BeginOffset>960</BeginOffset><EndOffset>968</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizi itiyordu</Text><BeginOffset>969</BeginOffset><EndOffset>982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece gövdeye ve vinçlere çarparak</Text><BeginOffset>933</BeginOffset><EndOffset>968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rüzgar sadece gövdeye ve vinçlere çarparak bizi itiyordu</Text><BeginOffset>926</BeginOffset><EndOffset>982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün kariyerim boyunca rüzgarı bir düşman, raporlarda gecikmenin sebebi olarak yazılan bir şey olarak görmüştüm</Text><BeginOffset>984</BeginOffset><EndOffset>1096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1116</BeginOffset><EndOffset>1119</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün kariyerim boyunca rüzgarı bir düşman, raporlarda gecikmenin sebebi olarak yazılan bir şey olarak görmüştüm</Text><BeginOffset>984</BeginOffset><EndOffset>1096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim büyük dedem</Text><BeginOffset>1098</BeginOffset><EndOffset>1115</EndOffset></Span><Span><Text>aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan geçmişti</Text><BeginOffset>1120</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>harcamadan</Text><BeginOffset>1170</BeginOffset><EndOffset>1180</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçmişti</Text><BeginOffset>1181</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan</Text><BeginOffset>1120</BeginOffset><EndOffset>1180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim büyük dedem ise aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan geçmişti</Text><BeginOffset>1098</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece seyir defterinin arkasına ilk çizimimi yaptım</Text><BeginOffset>1191</BeginOffset><EndOffset>1243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O gece seyir defterinin arkasına ilk çizimimi yaptım</Text><BeginOffset>1191</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa, onu neden terk ettik</Text><BeginOffset>1245</BeginOffset><EndOffset>1288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>bedavaysa</Text><BeginOffset>1257</BeginOffset><EndOffset>1266</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu neden terk ettik</Text><BeginOffset>1268</BeginOffset><EndOffset>1288</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa</Text><BeginOffset>1245</BeginOffset><EndOffset>1266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1272</BeginOffset><EndOffset>1277</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki iyi sebebimiz vardı</Text><BeginOffset>1290</BeginOffset><EndOffset>1313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa, onu neden terk ettik</Text><BeginOffset>1245</BeginOffset><EndOffset>1288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki iyi sebebimiz vardı</Text><BeginOffset>1290</BeginOffset><EndOffset>1313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1315</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1380</BeginOffset><EndOffset>1382</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu</Text><BeginOffset>1315</BeginOffset><EndOffset>1379</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1383</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1380</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buharlı gemiler başlangıçta daha hızlı değildi; onlar sadece dakikti</Text><BeginOffset>1437</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Buharlı gemiler başlangıçta daha hızlı değildi</Text><BeginOffset>1437</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar sadece dakikti</Text><BeginOffset>1485</BeginOffset><EndOffset>1505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1507</BeginOffset><EndOffset>1512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu. Buharlı gemiler başlangıçta daha hızlı değildi; onlar sadece dakikti</Text><BeginOffset>1315</BeginOffset><EndOffset>1505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu iki problem de artık çözülmüş durumda</Text><BeginOffset>1513</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bu iki problem de artık çözülmüş durumda</Text><BeginOffset>1507</BeginOffset><EndOffset>1553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır</Text><BeginOffset>1555</BeginOffset><EndOffset>1642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır</Text><BeginOffset>1555</BeginOffset><EndOffset>1642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halat yok, bez yok, şarkı söyleyen denizciler yok</Text><BeginOffset>1644</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Halat yok, bez yok, şarkı söyleyen denizciler yok</Text><BeginOffset>1644</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor</Text><BeginOffset>1695</BeginOffset><EndOffset>1763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ölçüp</Text><BeginOffset>1729</BeginOffset><EndOffset>1734</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanatların açısını ayarlıyor</Text><BeginOffset>1735</BeginOffset><EndOffset>1763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her saniye rüzgarı ölçüp</Text><BeginOffset>1710</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor</Text><BeginOffset>1695</BeginOffset><EndOffset>1763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fırtına çıkarsa ya da gemi bir köprüye yaklaşırsa, tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1765</BeginOffset><EndOffset>1857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarsa</Text><BeginOffset>1777</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1820</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fırtına çıkarsa</Text><BeginOffset>1765</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1785</BeginOffset><EndOffset>1790</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir fırtına çıkarsa</Text><BeginOffset>1765</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemi bir köprüye yaklaşırsa</Text><BeginOffset>1791</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaklaşırsa</Text><BeginOffset>1808</BeginOffset><EndOffset>1818</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1820</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya da gemi bir köprüye yaklaşırsa</Text><BeginOffset>1785</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1859</BeginOffset><EndOffset>1864</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır. Halat yok, bez yok, şarkı söyleyen denizciler yok. Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor. Bir fırtına çıkarsa ya da gemi bir köprüye yaklaşırsa, tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1555</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl devrim gökyüzünde gerçekleşti</Text><BeginOffset>1865</BeginOffset><EndOffset>1899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat asıl devrim gökyüzünde gerçekleşti</Text><BeginOffset>1859</BeginOffset><EndOffset>1899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük dedem yarının havasını dizindeki ağrıdan tahmin ediyordu. Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1901</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Büyük dedem yarının havasını dizindeki ağrıdan tahmin ediyordu</Text><BeginOffset>1901</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1965</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1965</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritadaki düz beyaz çizgi, iki liman arasındaki en kısa yoldur</Text><BeginOffset>2052</BeginOffset><EndOffset>2118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bu haritadaki düz beyaz çizgi, iki liman arasındaki en kısa yoldur</Text><BeginOffset>2052</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarhoş birinin çizdiğine benzeyen yeşil çizgi, bizim yazılımımızın seçtiği yol</Text><BeginOffset>2120</BeginOffset><EndOffset>2198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sarhoş birinin çizdiğine benzeyen yeşil çizgi, bizim yazılımımızın seçtiği yol</Text><BeginOffset>2120</BeginOffset><EndOffset>2198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz mil daha uzun olmasına rağmen yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2200</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2232</BeginOffset><EndOffset>2238</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2239</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz mil daha uzun olmasına</Text><BeginOffset>2200</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2274</BeginOffset><EndOffset>2286</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2239</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün rüzgarın en uygun olduğu yerde bulunmamızdır</Text><BeginOffset>2288</BeginOffset><EndOffset>2340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, her gün rüzgarın en uygun olduğu yerde bulunmamızdır</Text><BeginOffset>2274</BeginOffset><EndOffset>2340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2342</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2398</BeginOffset><EndOffset>2403</EndOffset></Span></Conn>
    <Arg1><Span><Text>arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2404</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim</Text><BeginOffset>2342</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2342</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki çizgi neredeyse üst üste oturuyordu</Text><BeginOffset>2449</BeginOffset><EndOffset>2488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2490</BeginOffset><EndOffset>2494</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki çizgi neredeyse üst üste oturuyordu</Text><BeginOffset>2449</BeginOffset><EndOffset>2488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir süper bilgisayar kullanarak büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2495</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanarak</Text><BeginOffset>2516</BeginOffset><EndOffset>2526</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2527</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani bir süper bilgisayar kullanarak</Text><BeginOffset>2490</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2589</BeginOffset><EndOffset>2596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz mil daha uzun olmasına rağmen yüzde otuz daha az yakıt harcıyor. Bunun sebebi, her gün rüzgarın en uygun olduğu yerde bulunmamızdır. Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı. İki çizgi neredeyse üst üste oturuyordu. Yani bir süper bilgisayar kullanarak büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2200</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limanlar neden kanatlarla dolu değil</Text><BeginOffset>2597</BeginOffset><EndOffset>2633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2606</BeginOffset><EndOffset>2611</EndOffset></Span></Conn>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır</Text><BeginOffset>2635</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse limanlar neden kanatlarla dolu değil</Text><BeginOffset>2589</BeginOffset><EndOffset>2633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır</Text><BeginOffset>2635</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder</Text><BeginOffset>2686</BeginOffset><EndOffset>2802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2763</BeginOffset><EndOffset>2766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir</Text><BeginOffset>2686</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakıt faturasını</Text><BeginOffset>2746</BeginOffset><EndOffset>2762</EndOffset></Span><Span><Text>onu kiralayan başka bir şirket öder</Text><BeginOffset>2767</BeginOffset><EndOffset>2802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>2866</BeginOffset><EndOffset>2880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder</Text><BeginOffset>2686</BeginOffset><EndOffset>2802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir</Text><BeginOffset>2804</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2882</BeginOffset><EndOffset>2888</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder. Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir</Text><BeginOffset>2686</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder</Text><BeginOffset>2889</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ayrıca standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder</Text><BeginOffset>2882</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2970</BeginOffset><EndOffset>3072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>2997</BeginOffset><EndOffset>3002</EndOffset></Span></Conn>
    <Arg1><Span><Text>rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>3003</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir okyanusu tam yolla geçip</Text><BeginOffset>2974</BeginOffset><EndOffset>3002</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3025</BeginOffset><EndOffset>3029</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>3030</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rıhtımda yer olmadığı</Text><BeginOffset>3003</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2970</BeginOffset><EndOffset>3072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş ve şimdi bekleyen gemilerdir</Text><BeginOffset>3074</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3131</BeginOffset><EndOffset>3133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş</Text><BeginOffset>3074</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi bekleyen gemilerdir</Text><BeginOffset>3134</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3161</BeginOffset><EndOffset>3169</EndOffset></Span></Conn>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır. Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder. Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir. Ayrıca standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder. Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum. Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş ve şimdi bekleyen gemilerdir</Text><BeginOffset>2635</BeginOffset><EndOffset>3159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şirketimizin en önemli icadı kanat değil, iki sayfalık bir kağıttır</Text><BeginOffset>3170</BeginOffset><EndOffset>3237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O yüzden şirketimizin en önemli icadı kanat değil, iki sayfalık bir kağıttır</Text><BeginOffset>3161</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanatları ücretsiz takıyoruz ve yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3239</BeginOffset><EndOffset>3328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3268</BeginOffset><EndOffset>3270</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanatları ücretsiz takıyoruz</Text><BeginOffset>3239</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3271</BeginOffset><EndOffset>3328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kanatları ücretsiz takıyoruz ve yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3239</BeginOffset><EndOffset>3328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda denizde on bir gemimiz var</Text><BeginOffset>3330</BeginOffset><EndOffset>3364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şu anda denizde on bir gemimiz var</Text><BeginOffset>3330</BeginOffset><EndOffset>3364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz, bu hiçbir şey değil</Text><BeginOffset>3366</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünürseniz</Text><BeginOffset>3413</BeginOffset><EndOffset>3425</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu hiçbir şey değil</Text><BeginOffset>3427</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz</Text><BeginOffset>3366</BeginOffset><EndOffset>3425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3448</BeginOffset><EndOffset>3450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz, bu hiçbir şey değil</Text><BeginOffset>3366</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgar tek başına yeterli olmayacak</Text><BeginOffset>3451</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve rüzgar tek başına yeterli olmayacak</Text><BeginOffset>3448</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temiz yakıtlara da ihtiyacımız olacak</Text><BeginOffset>3488</BeginOffset><EndOffset>3525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3527</BeginOffset><EndOffset>3530</EndOffset></Span></Conn>
    <Arg1><Span><Text>temiz yakıtlara da ihtiyacımız olacak</Text><BeginOffset>3488</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yakıtlar çok pahalı olacak, bu nedenle yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3531</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>3561</BeginOffset><EndOffset>3571</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o yakıtlar çok pahalı olacak</Text><BeginOffset>3527</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3572</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama o yakıtlar çok pahalı olacak, bu nedenle yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3527</BeginOffset><EndOffset>3621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay gemilerimizden birinin genç kaptanı bana gece yarısı bir mesaj gönderdi</Text><BeginOffset>3623</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen ay gemilerimizden birinin genç kaptanı bana gece yarısı bir mesaj gönderdi</Text><BeginOffset>3623</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgar o kadar iyiymiş ki makineyi tamamen durdurmuşlar</Text><BeginOffset>3705</BeginOffset><EndOffset>3760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>3712</BeginOffset><EndOffset>3719</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3728</BeginOffset><EndOffset>3730</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rüzgar</Text><BeginOffset>3705</BeginOffset><EndOffset>3711</EndOffset></Span><Span><Text>iyiymiş</Text><BeginOffset>3720</BeginOffset><EndOffset>3727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makineyi tamamen durdurmuşlar</Text><BeginOffset>3731</BeginOffset><EndOffset>3760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Rüzgar o kadar iyiymiş ki makineyi tamamen durdurmuşlar</Text><BeginOffset>3705</BeginOffset><EndOffset>3760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün mürettebat, sessizlikten uyanıp güverteye çıkmış</Text><BeginOffset>3762</BeginOffset><EndOffset>3816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>uyanıp</Text><BeginOffset>3793</BeginOffset><EndOffset>3799</EndOffset></Span></Conn>
    <Arg1><Span><Text>güverteye çıkmış</Text><BeginOffset>3800</BeginOffset><EndOffset>3816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sessizlikten uyanıp</Text><BeginOffset>3780</BeginOffset><EndOffset>3799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bütün mürettebat, sessizlikten uyanıp güverteye çıkmış</Text><BeginOffset>3762</BeginOffset><EndOffset>3816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları on beş yıldır denizdeydi ve denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3818</BeginOffset><EndOffset>3890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3852</BeginOffset><EndOffset>3854</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları on beş yıldır denizdeydi</Text><BeginOffset>3818</BeginOffset><EndOffset>3851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3855</BeginOffset><EndOffset>3890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bazıları on beş yıldır denizdeydi ve denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3818</BeginOffset><EndOffset>3890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>3892</BeginOffset><EndOffset>3911</EndOffset></Span></Arg2>
  </Relation>
</Document>
