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
    <Arg2><Span><Text>Bu, rafineride benzin ve mazot alındıktan</Text><BeginOffset>473</BeginOffset><EndOffset>514</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bir gece okyanusun ortasında ana makinemiz bozuldu</Text><BeginOffset>631</BeginOffset><EndOffset>681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir gece okyanusun ortasında ana makinemiz bozuldu</Text><BeginOffset>631</BeginOffset><EndOffset>681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarkçılar aşağıda çalışırken benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>683</BeginOffset><EndOffset>772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>701</BeginOffset><EndOffset>711</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>712</BeginOffset><EndOffset>772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarkçılar aşağıda çalışırken</Text><BeginOffset>683</BeginOffset><EndOffset>711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>774</BeginOffset><EndOffset>776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çarkçılar aşağıda çalışırken benim köprüde ekranı izlemekten başka yapacak bir işim yoktu</Text><BeginOffset>683</BeginOffset><EndOffset>772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>garip bir şey fark ettim</Text><BeginOffset>777</BeginOffset><EndOffset>801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve garip bir şey fark ettim</Text><BeginOffset>774</BeginOffset><EndOffset>801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış bin tonluk gemi, tamamen ölü bir halde, saatte üç mil hızla doğru yöne gidiyordu</Text><BeginOffset>803</BeginOffset><EndOffset>890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Altmış bin tonluk gemi, tamamen ölü bir halde, saatte üç mil hızla doğru yöne gidiyordu</Text><BeginOffset>803</BeginOffset><EndOffset>890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgar sadece gövdeye ve vinçlere çarparak bizi itiyordu</Text><BeginOffset>892</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çarparak</Text><BeginOffset>926</BeginOffset><EndOffset>934</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizi itiyordu</Text><BeginOffset>935</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgar sadece gövdeye ve vinçlere çarparak</Text><BeginOffset>892</BeginOffset><EndOffset>934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rüzgar sadece gövdeye ve vinçlere çarparak bizi itiyordu</Text><BeginOffset>892</BeginOffset><EndOffset>948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün kariyerim boyunca rüzgarı bir düşman, raporlarda gecikmenin sebebi olarak yazılan bir şey olarak görmüştüm</Text><BeginOffset>950</BeginOffset><EndOffset>1062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1082</BeginOffset><EndOffset>1085</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün kariyerim boyunca rüzgarı bir düşman, raporlarda gecikmenin sebebi olarak yazılan bir şey olarak görmüştüm</Text><BeginOffset>950</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim büyük dedem</Text><BeginOffset>1064</BeginOffset><EndOffset>1081</EndOffset></Span><Span><Text>aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan geçmişti</Text><BeginOffset>1086</BeginOffset><EndOffset>1155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>harcamadan</Text><BeginOffset>1136</BeginOffset><EndOffset>1146</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçmişti</Text><BeginOffset>1147</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim büyük dedem ise aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan</Text><BeginOffset>1064</BeginOffset><EndOffset>1146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim büyük dedem ise aynı okyanusu, aynı buğdayla, tek bir damla yakıt harcamadan geçmişti</Text><BeginOffset>1064</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece seyir defterinin arkasına ilk çizimimi yaptım</Text><BeginOffset>1157</BeginOffset><EndOffset>1209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O gece seyir defterinin arkasına ilk çizimimi yaptım</Text><BeginOffset>1157</BeginOffset><EndOffset>1209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa, onu neden terk ettik</Text><BeginOffset>1211</BeginOffset><EndOffset>1254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>bedavaysa</Text><BeginOffset>1223</BeginOffset><EndOffset>1232</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu neden terk ettik</Text><BeginOffset>1234</BeginOffset><EndOffset>1254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa</Text><BeginOffset>1211</BeginOffset><EndOffset>1232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1238</BeginOffset><EndOffset>1243</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki iyi sebebimiz vardı</Text><BeginOffset>1256</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki rüzgar bedavaysa, onu neden terk ettik</Text><BeginOffset>1211</BeginOffset><EndOffset>1254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki iyi sebebimiz vardı</Text><BeginOffset>1256</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1281</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1346</BeginOffset><EndOffset>1348</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu</Text><BeginOffset>1281</BeginOffset><EndOffset>1345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1349</BeginOffset><EndOffset>1401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu</Text><BeginOffset>1346</BeginOffset><EndOffset>1401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buharlı gemiler başlangıçta daha hızlı değildi; onlar sadece dakikti</Text><BeginOffset>1403</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Buharlı gemiler başlangıçta daha hızlı değildi</Text><BeginOffset>1403</BeginOffset><EndOffset>1449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar sadece dakikti</Text><BeginOffset>1451</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1473</BeginOffset><EndOffset>1478</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yelkenler, direklere tırmanacak düzinelerce insan gerektiriyordu ve bir yelkenlinin ne zaman varacağını kimse bilmiyordu. Buharlı gemiler başlangıçta daha hızlı değildi; onlar sadece dakikti</Text><BeginOffset>1281</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu iki problem de artık çözülmüş durumda</Text><BeginOffset>1479</BeginOffset><EndOffset>1519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bu iki problem de artık çözülmüş durumda</Text><BeginOffset>1473</BeginOffset><EndOffset>1519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır</Text><BeginOffset>1521</BeginOffset><EndOffset>1608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır</Text><BeginOffset>1521</BeginOffset><EndOffset>1608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halat yok, bez yok, şarkı söyleyen denizciler yok</Text><BeginOffset>1610</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Halat yok, bez yok, şarkı söyleyen denizciler yok</Text><BeginOffset>1610</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor</Text><BeginOffset>1661</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ölçüp</Text><BeginOffset>1695</BeginOffset><EndOffset>1700</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanatların açısını ayarlıyor</Text><BeginOffset>1701</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilgisayar her saniye rüzgarı ölçüp</Text><BeginOffset>1661</BeginOffset><EndOffset>1700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor</Text><BeginOffset>1661</BeginOffset><EndOffset>1729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fırtına çıkarsa ya da gemi bir köprüye yaklaşırsa, tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1731</BeginOffset><EndOffset>1823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarsa</Text><BeginOffset>1743</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1786</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fırtına çıkarsa</Text><BeginOffset>1731</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1751</BeginOffset><EndOffset>1756</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir fırtına çıkarsa</Text><BeginOffset>1731</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gemi bir köprüye yaklaşırsa</Text><BeginOffset>1757</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaklaşırsa</Text><BeginOffset>1774</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1786</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya da gemi bir köprüye yaklaşırsa</Text><BeginOffset>1751</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1825</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resimde gördüğünüz şeyler, otuz beş metre yüksekliğinde, dik duran üç uçak kanadıdır. Halat yok, bez yok, şarkı söyleyen denizciler yok. Bir bilgisayar her saniye rüzgarı ölçüp kanatların açısını ayarlıyor. Bir fırtına çıkarsa ya da gemi bir köprüye yaklaşırsa, tek bir düğmeyle güverteye yatıyorlar</Text><BeginOffset>1521</BeginOffset><EndOffset>1823</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl devrim gökyüzünde gerçekleşti</Text><BeginOffset>1831</BeginOffset><EndOffset>1865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat asıl devrim gökyüzünde gerçekleşti</Text><BeginOffset>1825</BeginOffset><EndOffset>1865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük dedem yarının havasını dizindeki ağrıdan tahmin ediyordu. Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1867</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Büyük dedem yarının havasını dizindeki ağrıdan tahmin ediyordu</Text><BeginOffset>1867</BeginOffset><EndOffset>1929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1931</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz, uydular sayesinde, bütün bir okyanusun rüzgarını günler öncesinden görebiliyoruz</Text><BeginOffset>1931</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritadaki düz beyaz çizgi, iki liman arasındaki en kısa yoldur</Text><BeginOffset>2018</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Bu haritadaki düz beyaz çizgi, iki liman arasındaki en kısa yoldur</Text><BeginOffset>2018</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarhoş birinin çizdiğine benzeyen yeşil çizgi, bizim yazılımımızın seçtiği yol</Text><BeginOffset>2086</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sarhoş birinin çizdiğine benzeyen yeşil çizgi, bizim yazılımımızın seçtiği yol</Text><BeginOffset>2086</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz mil daha uzun olmasına rağmen yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2166</BeginOffset><EndOffset>2238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2198</BeginOffset><EndOffset>2204</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2205</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz mil daha uzun olmasına</Text><BeginOffset>2166</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2240</BeginOffset><EndOffset>2252</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzde otuz daha az yakıt harcıyor</Text><BeginOffset>2205</BeginOffset><EndOffset>2238</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün rüzgarın en uygun olduğu yerde bulunmamızdır</Text><BeginOffset>2254</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, her gün rüzgarın en uygun olduğu yerde bulunmamızdır</Text><BeginOffset>2240</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2308</BeginOffset><EndOffset>2413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2364</BeginOffset><EndOffset>2369</EndOffset></Span></Conn>
    <Arg1><Span><Text>arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2370</BeginOffset><EndOffset>2413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim</Text><BeginOffset>2308</BeginOffset><EndOffset>2363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı</Text><BeginOffset>2308</BeginOffset><EndOffset>2413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki çizgi neredeyse üst üste oturuyordu</Text><BeginOffset>2415</BeginOffset><EndOffset>2454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2456</BeginOffset><EndOffset>2460</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki çizgi neredeyse üst üste oturuyordu</Text><BeginOffset>2415</BeginOffset><EndOffset>2454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir süper bilgisayar kullanarak büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2461</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kullanarak</Text><BeginOffset>2482</BeginOffset><EndOffset>2492</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2493</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani bir süper bilgisayar kullanarak</Text><BeginOffset>2456</BeginOffset><EndOffset>2492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2555</BeginOffset><EndOffset>2562</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz mil daha uzun olmasına rağmen yüzde otuz daha az yakıt harcıyor. Bunun sebebi, her gün rüzgarın en uygun olduğu yerde bulunmamızdır. Bu rotayı bir denizcilik müzesinin müdürüne gösterdiğim zaman arşivden yüz elli yıllık bir harita çıkardı. İki çizgi neredeyse üst üste oturuyordu. Yani bir süper bilgisayar kullanarak büyük dedemin bildiği şeyi yeniden keşfetmiştik</Text><BeginOffset>2166</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>limanlar neden kanatlarla dolu değil</Text><BeginOffset>2563</BeginOffset><EndOffset>2599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2572</BeginOffset><EndOffset>2577</EndOffset></Span></Conn>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır</Text><BeginOffset>2601</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse limanlar neden kanatlarla dolu değil</Text><BeginOffset>2555</BeginOffset><EndOffset>2599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır</Text><BeginOffset>2601</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder</Text><BeginOffset>2652</BeginOffset><EndOffset>2768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2729</BeginOffset><EndOffset>2732</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir</Text><BeginOffset>2652</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakıt faturasını</Text><BeginOffset>2712</BeginOffset><EndOffset>2728</EndOffset></Span><Span><Text>onu kiralayan başka bir şirket öder</Text><BeginOffset>2733</BeginOffset><EndOffset>2768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>2832</BeginOffset><EndOffset>2846</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder</Text><BeginOffset>2652</BeginOffset><EndOffset>2768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir</Text><BeginOffset>2770</BeginOffset><EndOffset>2846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>2848</BeginOffset><EndOffset>2854</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder. Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir</Text><BeginOffset>2652</BeginOffset><EndOffset>2846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder</Text><BeginOffset>2855</BeginOffset><EndOffset>2934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ayrıca standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder</Text><BeginOffset>2848</BeginOffset><EndOffset>2934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2936</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>2963</BeginOffset><EndOffset>2968</EndOffset></Span></Conn>
    <Arg1><Span><Text>rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2969</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir okyanusu tam yolla geçip</Text><BeginOffset>2936</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2991</BeginOffset><EndOffset>2995</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2996</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rıhtımda yer olmadığı</Text><BeginOffset>2969</BeginOffset><EndOffset>2990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum</Text><BeginOffset>2936</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş ve şimdi bekleyen gemilerdir</Text><BeginOffset>3040</BeginOffset><EndOffset>3125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3097</BeginOffset><EndOffset>3099</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş</Text><BeginOffset>3040</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi bekleyen gemilerdir</Text><BeginOffset>3100</BeginOffset><EndOffset>3125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3127</BeginOffset><EndOffset>3135</EndOffset></Span></Conn>
    <Arg1><Span><Text>Engel mühendislikte değil, evraklarda yatmaktadır. Bizim sektörümüzde geminin sahibi genellikle bir şirkettir, yakıt faturasını ise onu kiralayan başka bir şirket öder. Bu, yatırımı yapan kişinin tasarruftan hiçbir şey kazanmadığı anlamına gelir. Ayrıca standart sözleşme, kaptana limana mümkün olan en yüksek hızla gitmesini emreder. Ben bir okyanusu tam yolla geçip rıhtımda yer olmadığı için dokuz gün demirde beklediğimi hatırlıyorum. Şu uydu fotoğrafındaki yüzlerce küçük nokta, acele etmiş ve şimdi bekleyen gemilerdir</Text><BeginOffset>2601</BeginOffset><EndOffset>3125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şirketimizin en önemli icadı kanat değil, iki sayfalık bir kağıttır</Text><BeginOffset>3136</BeginOffset><EndOffset>3203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O yüzden şirketimizin en önemli icadı kanat değil, iki sayfalık bir kağıttır</Text><BeginOffset>3127</BeginOffset><EndOffset>3203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanatları ücretsiz takıyoruz ve yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3205</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3234</BeginOffset><EndOffset>3236</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kanatları ücretsiz takıyoruz</Text><BeginOffset>3205</BeginOffset><EndOffset>3233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3237</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kanatları ücretsiz takıyoruz ve yakılmayan yakıtın parasını üç taraf arasında bölüşüyoruz</Text><BeginOffset>3205</BeginOffset><EndOffset>3294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda denizde on bir gemimiz var</Text><BeginOffset>3296</BeginOffset><EndOffset>3330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şu anda denizde on bir gemimiz var</Text><BeginOffset>3296</BeginOffset><EndOffset>3330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz, bu hiçbir şey değil</Text><BeginOffset>3332</BeginOffset><EndOffset>3412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünürseniz</Text><BeginOffset>3379</BeginOffset><EndOffset>3391</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu hiçbir şey değil</Text><BeginOffset>3393</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz</Text><BeginOffset>3332</BeginOffset><EndOffset>3391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3414</BeginOffset><EndOffset>3416</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünya filosunun on binlerce gemiden oluştuğunu düşünürseniz, bu hiçbir şey değil</Text><BeginOffset>3332</BeginOffset><EndOffset>3412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rüzgar tek başına yeterli olmayacak</Text><BeginOffset>3417</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve rüzgar tek başına yeterli olmayacak</Text><BeginOffset>3414</BeginOffset><EndOffset>3452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temiz yakıtlara da ihtiyacımız olacak</Text><BeginOffset>3454</BeginOffset><EndOffset>3491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3493</BeginOffset><EndOffset>3496</EndOffset></Span></Conn>
    <Arg1><Span><Text>temiz yakıtlara da ihtiyacımız olacak</Text><BeginOffset>3454</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yakıtlar çok pahalı olacak, bu nedenle yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3497</BeginOffset><EndOffset>3587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>3527</BeginOffset><EndOffset>3537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o yakıtlar çok pahalı olacak</Text><BeginOffset>3493</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3538</BeginOffset><EndOffset>3587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama o yakıtlar çok pahalı olacak, bu nedenle yakmadığımız her ton daha da değerli hale gelecek</Text><BeginOffset>3493</BeginOffset><EndOffset>3587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay gemilerimizden birinin genç kaptanı bana gece yarısı bir mesaj gönderdi</Text><BeginOffset>3589</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen ay gemilerimizden birinin genç kaptanı bana gece yarısı bir mesaj gönderdi</Text><BeginOffset>3589</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgar o kadar iyiymiş ki makineyi tamamen durdurmuşlar</Text><BeginOffset>3671</BeginOffset><EndOffset>3726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>3678</BeginOffset><EndOffset>3685</EndOffset></Span><Span><Text>ki</Text><BeginOffset>3694</BeginOffset><EndOffset>3696</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rüzgar</Text><BeginOffset>3671</BeginOffset><EndOffset>3677</EndOffset></Span><Span><Text>iyiymiş</Text><BeginOffset>3686</BeginOffset><EndOffset>3693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makineyi tamamen durdurmuşlar</Text><BeginOffset>3697</BeginOffset><EndOffset>3726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Rüzgar o kadar iyiymiş ki makineyi tamamen durdurmuşlar</Text><BeginOffset>3671</BeginOffset><EndOffset>3726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün mürettebat, sessizlikten uyanıp güverteye çıkmış</Text><BeginOffset>3728</BeginOffset><EndOffset>3782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>uyanıp</Text><BeginOffset>3759</BeginOffset><EndOffset>3765</EndOffset></Span></Conn>
    <Arg1><Span><Text>güverteye çıkmış</Text><BeginOffset>3766</BeginOffset><EndOffset>3782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün mürettebat, sessizlikten uyanıp</Text><BeginOffset>3728</BeginOffset><EndOffset>3765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bütün mürettebat, sessizlikten uyanıp güverteye çıkmış</Text><BeginOffset>3728</BeginOffset><EndOffset>3782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları on beş yıldır denizdeydi ve denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3784</BeginOffset><EndOffset>3856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3818</BeginOffset><EndOffset>3820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları on beş yıldır denizdeydi</Text><BeginOffset>3784</BeginOffset><EndOffset>3817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3821</BeginOffset><EndOffset>3856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bazıları on beş yıldır denizdeydi ve denizin sesini ilk kez duyuyorlardı</Text><BeginOffset>3784</BeginOffset><EndOffset>3856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>3858</BeginOffset><EndOffset>3877</EndOffset></Span></Arg2>
  </Relation>
</Document>
