<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>76</BeginOffset><EndOffset>78</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizden gözlerinizi kapatmanızı</Text><BeginOffset>45</BeginOffset><EndOffset>75</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocukken oynamayı en çok sevdiğiniz yeri düşünmenizi istiyorum</Text><BeginOffset>79</BeginOffset><EndOffset>141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çocukken</Text><BeginOffset>79</BeginOffset><EndOffset>87</EndOffset></Span></Conn>
    <Arg1><Span><Text>oynamayı en çok sevdiğiniz yeri düşünmenizi istiyorum</Text><BeginOffset>88</BeginOffset><EndOffset>141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çocukken</Text><BeginOffset>76</BeginOffset><EndOffset>87</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="özellikle">
    <Conn/>
    <Arg1><Span><Text>Sizden gözlerinizi kapatmanızı ve çocukken oynamayı en çok sevdiğiniz yeri düşünmenizi istiyorum</Text><BeginOffset>45</BeginOffset><EndOffset>141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kokusunu, zeminini, yanınızda kimlerin olduğunu hatırlamaya çalışın</Text><BeginOffset>143</BeginOffset><EndOffset>210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kokusunu, zeminini, yanınızda kimlerin olduğunu hatırlamaya çalışın</Text><BeginOffset>143</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tamam, açabilirsiniz</Text><BeginOffset>212</BeginOffset><EndOffset>232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="şimdi">
    <Conn/>
    <Arg1><Span><Text>Tamam, açabilirsiniz</Text><BeginOffset>212</BeginOffset><EndOffset>232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aklınıza gelen yer, belediyenin bu iş için özel olarak yaptırdığı bir oyun parkıysa lütfen elinizi kaldırın</Text><BeginOffset>234</BeginOffset><EndOffset>341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>parkıysa</Text><BeginOffset>309</BeginOffset><EndOffset>317</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen elinizi kaldırın</Text><BeginOffset>318</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aklınıza gelen yer, belediyenin bu iş için özel olarak yaptırdığı bir oyun parkıysa</Text><BeginOffset>234</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aklınıza gelen yer, belediyenin bu iş için özel olarak yaptırdığı bir oyun parkıysa lütfen elinizi kaldırın</Text><BeginOffset>234</BeginOffset><EndOffset>341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yüz kişilik bir salonda dört el görüyorum</Text><BeginOffset>343</BeginOffset><EndOffset>389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Altı yüz kişilik bir salonda dört el görüyorum</Text><BeginOffset>343</BeginOffset><EndOffset>389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanınız büyük ihtimalle bir dere yatağını, yarım kalmış bir inşaatı ya da kesinlikle çıkmamanız söylenen bir çatıyı düşündü</Text><BeginOffset>391</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altı yüz kişilik bir salonda dört el görüyorum. Geri kalanınız büyük ihtimalle bir dere yatağını, yarım kalmış bir inşaatı ya da kesinlikle çıkmamanız söylenen bir çatıyı düşündü</Text><BeginOffset>343</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu benim için oldukça acı bir sonuç, çünkü ben geçimimi oyun parkı tasarlayarak sağlıyorum</Text><BeginOffset>523</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>560</BeginOffset><EndOffset>565</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu benim için oldukça acı bir sonuç</Text><BeginOffset>523</BeginOffset><EndOffset>558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben geçimimi oyun parkı tasarlayarak sağlıyorum</Text><BeginOffset>566</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tasarlayarak</Text><BeginOffset>590</BeginOffset><EndOffset>602</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağlıyorum</Text><BeginOffset>603</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçimimi oyun parkı tasarlayarak</Text><BeginOffset>570</BeginOffset><EndOffset>602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>çünkü ben geçimimi oyun parkı tasarlayarak sağlıyorum</Text><BeginOffset>560</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kariyerimin ilk on iki yılında bunlardan yaklaşık iki yüz tane yaptım</Text><BeginOffset>628</BeginOffset><EndOffset>697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kariyerimin ilk on iki yılında bunlardan yaklaşık iki yüz tane yaptım</Text><BeginOffset>628</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resim Kanada'dan, bu Portekiz'den, bu da Güney Kore'den</Text><BeginOffset>699</BeginOffset><EndOffset>757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>759</BeginOffset><EndOffset>766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resim Kanada'dan, bu Portekiz'den, bu da Güney Kore'den</Text><BeginOffset>699</BeginOffset><EndOffset>757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıralamayı karıştırmış olabilirim</Text><BeginOffset>767</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Aslında sıralamayı karıştırmış olabilirim</Text><BeginOffset>759</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bile ayırt edemiyorum</Text><BeginOffset>802</BeginOffset><EndOffset>827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ben bile ayırt edemiyorum</Text><BeginOffset>802</BeginOffset><EndOffset>827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsinde aynı kırmızı kaydırak, aynı yaylı at ve aynı yumuşak kauçuk zemin var</Text><BeginOffset>829</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hepsinde aynı kırmızı kaydırak, aynı yaylı at ve aynı yumuşak kauçuk zemin var</Text><BeginOffset>829</BeginOffset><EndOffset>907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parçaları kalın bir katalogdan seçiyor ve aralarında yönetmeliğin istediği mesafeyi bırakıyorduk</Text><BeginOffset>909</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>948</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Parçaları kalın bir katalogdan seçiyor</Text><BeginOffset>909</BeginOffset><EndOffset>947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aralarında yönetmeliğin istediği mesafeyi bırakıyorduk</Text><BeginOffset>951</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Parçaları kalın bir katalogdan seçiyor ve aralarında yönetmeliğin istediği mesafeyi bırakıyorduk</Text><BeginOffset>909</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplantılarda en çok konuşan kişi her zaman sigorta şirketinin temsilcisi olurdu</Text><BeginOffset>1007</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Toplantılarda en çok konuşan kişi her zaman sigorta şirketinin temsilcisi olurdu</Text><BeginOffset>1007</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O masada bir kez bile bir çocuk gördüğümü hatırlamıyorum</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1147</BeginOffset><EndOffset>1152</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kariyerimin ilk on iki yılında bunlardan yaklaşık iki yüz tane yaptım</Text><BeginOffset>628</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yaz, yeni bitirdiğim bir parkın karşısındaki daireye taşındım</Text><BeginOffset>1153</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O masada bir kez bile bir çocuk gördüğümü hatırlamıyorum</Text><BeginOffset>1089</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra bir yaz, yeni bitirdiğim bir parkın karşısındaki daireye taşındım</Text><BeginOffset>1147</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Sonra bir yaz, yeni bitirdiğim bir parkın karşısındaki daireye taşındım</Text><BeginOffset>1147</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eserimi her sabah kahvemi içerken izleyebilecektim</Text><BeginOffset>1220</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>1246</BeginOffset><EndOffset>1253</EndOffset></Span></Conn>
    <Arg1><Span><Text>izleyebilecektim</Text><BeginOffset>1254</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eserimi her sabah kahvemi içerken</Text><BeginOffset>1220</BeginOffset><EndOffset>1253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1272</BeginOffset><EndOffset>1274</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eserimi her sabah kahvemi içerken izleyebilecektim</Text><BeginOffset>1220</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gördüğüm şey beni mahvetti</Text><BeginOffset>1275</BeginOffset><EndOffset>1301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve gördüğüm şey beni mahvetti</Text><BeginOffset>1272</BeginOffset><EndOffset>1301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar geliyor, her aleti birer kez deniyor ve ortalama sekiz dakika sonra sıkılıyorlardı</Text><BeginOffset>1303</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çocuklar geliyor</Text><BeginOffset>1303</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her aleti birer kez deniyor</Text><BeginOffset>1321</BeginOffset><EndOffset>1348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1349</BeginOffset><EndOffset>1351</EndOffset></Span></Conn>
    <Arg1><Span><Text>her aleti birer kez deniyor</Text><BeginOffset>1321</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortalama sekiz dakika sonra sıkılıyorlardı</Text><BeginOffset>1352</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>1396</BeginOffset><EndOffset>1404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocuklar geliyor, her aleti birer kez deniyor ve ortalama sekiz dakika sonra sıkılıyorlardı</Text><BeginOffset>1303</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hep birlikte çitin arkasına, işçilerin kaldırmayı unuttuğu toprak yığınına gidiyorlardı</Text><BeginOffset>1405</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ardından hep birlikte çitin arkasına, işçilerin kaldırmayı unuttuğu toprak yığınına gidiyorlardı</Text><BeginOffset>1396</BeginOffset><EndOffset>1492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava kararana kadar orada kalıyorlardı</Text><BeginOffset>1494</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1508</BeginOffset><EndOffset>1513</EndOffset></Span></Conn>
    <Arg1><Span><Text>orada kalıyorlardı</Text><BeginOffset>1514</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava kararana</Text><BeginOffset>1494</BeginOffset><EndOffset>1507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hava kararana kadar orada kalıyorlardı</Text><BeginOffset>1494</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Park üç yüz bin avroya mal olmuştu, yığın ise bedavaydı</Text><BeginOffset>1534</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1576</BeginOffset><EndOffset>1579</EndOffset></Span></Conn>
    <Arg1><Span><Text>Park üç yüz bin avroya mal olmuştu</Text><BeginOffset>1534</BeginOffset><EndOffset>1568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yığın</Text><BeginOffset>1570</BeginOffset><EndOffset>1575</EndOffset></Span><Span><Text>bedavaydı</Text><BeginOffset>1580</BeginOffset><EndOffset>1589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Park üç yüz bin avroya mal olmuştu, yığın ise bedavaydı</Text><BeginOffset>1534</BeginOffset><EndOffset>1589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yığında olup da benim parkımda olmayan şey neydi</Text><BeginOffset>1591</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>olup da</Text><BeginOffset>1601</BeginOffset><EndOffset>1608</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim parkımda olmayan şey neydi</Text><BeginOffset>1609</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yığında olup</Text><BeginOffset>1591</BeginOffset><EndOffset>1605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neydi</Text><BeginOffset>1636</BeginOffset><EndOffset>1641</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belirsizlik</Text><BeginOffset>1643</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yığında olup da benim parkımda olmayan şey neydi</Text><BeginOffset>1591</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Belirsizlik</Text><BeginOffset>1643</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim merdivenlerimde her basamak bir öncekinden tam yirmi iki santim yukarıdadır. Dolayısıyla çocuğun ayağını nereye koyduğuna bakmasına gerek kalmaz. Bir ağaçta ya da bir kayada her adım küçük bir karardır</Text><BeginOffset>1656</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>1739</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim merdivenlerimde her basamak bir öncekinden tam yirmi iki santim yukarıdadır</Text><BeginOffset>1656</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğun ayağını nereye koyduğuna bakmasına gerek kalmaz</Text><BeginOffset>1751</BeginOffset><EndOffset>1806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Benim merdivenlerimde her basamak bir öncekinden tam yirmi iki santim yukarıdadır. Dolayısıyla çocuğun ayağını nereye koyduğuna bakmasına gerek kalmaz</Text><BeginOffset>1656</BeginOffset><EndOffset>1806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ağaçta ya da bir kayada her adım küçük bir karardır</Text><BeginOffset>1808</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir ağaçta ya da bir kayada her adım küçük bir karardır</Text><BeginOffset>1808</BeginOffset><EndOffset>1863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada iki kavramı birbirinden ayırmamız gerekiyor</Text><BeginOffset>1865</BeginOffset><EndOffset>1915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Burada iki kavramı birbirinden ayırmamız gerekiyor</Text><BeginOffset>1865</BeginOffset><EndOffset>1915</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tehlike, çocuğun göremediği şeydir; örneğin bir tahta içten içe çürümüş olabilir. Risk ise gördüğü, tarttığı ve kendi isteğiyle seçtiği şeydir</Text><BeginOffset>1917</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>örneğin</Text><BeginOffset>1953</BeginOffset><EndOffset>1960</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tehlike, çocuğun göremediği şeydir</Text><BeginOffset>1917</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tahta içten içe çürümüş olabilir</Text><BeginOffset>1961</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2004</BeginOffset><EndOffset>2007</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tehlike, çocuğun göremediği şeydir; örneğin bir tahta içten içe çürümüş olabilir</Text><BeginOffset>1917</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Risk</Text><BeginOffset>1999</BeginOffset><EndOffset>2003</EndOffset></Span><Span><Text>gördüğü, tarttığı ve kendi isteğiyle seçtiği şeydir</Text><BeginOffset>2008</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2026</BeginOffset><EndOffset>2028</EndOffset></Span></Conn>
    <Arg1><Span><Text>tarttığı</Text><BeginOffset>2017</BeginOffset><EndOffset>2025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi isteğiyle seçtiği şeydir</Text><BeginOffset>2029</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Tehlike, çocuğun göremediği şeydir; örneğin bir tahta içten içe çürümüş olabilir. Risk ise gördüğü, tarttığı ve kendi isteğiyle seçtiği şeydir</Text><BeginOffset>1917</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz birincisini ortadan kaldırmaya çalışırken ikincisini de yok ettik</Text><BeginOffset>2061</BeginOffset><EndOffset>2130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>2096</BeginOffset><EndOffset>2106</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikincisini de yok ettik</Text><BeginOffset>2107</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birincisini ortadan kaldırmaya çalışırken</Text><BeginOffset>2065</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2132</BeginOffset><EndOffset>2141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz birincisini ortadan kaldırmaya çalışırken ikincisini de yok ettik</Text><BeginOffset>2061</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sonraki projemde kataloğu hiç açmadım</Text><BeginOffset>2142</BeginOffset><EndOffset>2183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir sonraki projemde kataloğu hiç açmadım</Text><BeginOffset>2132</BeginOffset><EndOffset>2183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehrin kenarındaki eski bir kömür deposuna kırk ton kaya, fırtınada devrilmiş dokuz meşe ve bir el tulumbası getirdik</Text><BeginOffset>2185</BeginOffset><EndOffset>2302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Şehrin kenarındaki eski bir kömür deposuna kırk ton kaya, fırtınada devrilmiş dokuz meşe ve bir el tulumbası getirdik</Text><BeginOffset>2185</BeginOffset><EndOffset>2302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köşedeki kulübede çekiçler, testereler ve gerçek çiviler duruyor</Text><BeginOffset>2304</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Köşedeki kulübede çekiçler, testereler ve gerçek çiviler duruyor</Text><BeginOffset>2304</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu gördüğünüz üç katlı kuleyi, en büyüğü on bir yaşında olan bir ekip inşa etti</Text><BeginOffset>2370</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu gördüğünüz üç katlı kuleyi, en büyüğü on bir yaşında olan bir ekip inşa etti</Text><BeginOffset>2370</BeginOffset><EndOffset>2449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir açısı dik değil</Text><BeginOffset>2451</BeginOffset><EndOffset>2473</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbir açısı dik değil</Text><BeginOffset>2451</BeginOffset><EndOffset>2473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride, ancak gerçekten gerektiğinde araya giren iki eğitimli görevli var</Text><BeginOffset>2475</BeginOffset><EndOffset>2549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gerektiğinde</Text><BeginOffset>2500</BeginOffset><EndOffset>2512</EndOffset></Span></Conn>
    <Arg1><Span><Text>araya giren iki eğitimli görevli var</Text><BeginOffset>2513</BeginOffset><EndOffset>2549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçeride, ancak gerçekten gerektiğinde</Text><BeginOffset>2475</BeginOffset><EndOffset>2512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2569</BeginOffset><EndOffset>2571</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçeride, ancak gerçekten gerektiğinde araya giren iki eğitimli görevli var</Text><BeginOffset>2475</BeginOffset><EndOffset>2549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne babalar için</Text><BeginOffset>2551</BeginOffset><EndOffset>2568</EndOffset></Span><Span><Text>çitin dışına çok rahat banklar koyduk</Text><BeginOffset>2572</BeginOffset><EndOffset>2609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anne babalar için de çitin dışına çok rahat banklar koyduk</Text><BeginOffset>2551</BeginOffset><EndOffset>2609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Projenin en önemli güvenlik önlemi bence buydu</Text><BeginOffset>2611</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Projenin en önemli güvenlik önlemi bence buydu</Text><BeginOffset>2611</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne düşündüğünüzü biliyorum</Text><BeginOffset>2672</BeginOffset><EndOffset>2698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ne düşündüğünüzü biliyorum</Text><BeginOffset>2672</BeginOffset><EndOffset>2698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaç çocuk hastanelik oldu</Text><BeginOffset>2700</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Kaç</Text><BeginOffset>2700</BeginOffset><EndOffset>2703</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş yılda sadece iki kırık kol gördük</Text><BeginOffset>2727</BeginOffset><EndOffset>2764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaç çocuk hastanelik oldu</Text><BeginOffset>2700</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Beş yılda sadece iki kırık kol gördük</Text><BeginOffset>2727</BeginOffset><EndOffset>2764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı dönemde, aynı mahalledeki standart parkta bu sayı yediydi</Text><BeginOffset>2766</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş yılda sadece iki kırık kol gördük. Aynı dönemde, aynı mahalledeki standart parkta bu sayı yediydi</Text><BeginOffset>2727</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bakışta mantıksız görünse de bunun basit bir açıklaması var</Text><BeginOffset>2830</BeginOffset><EndOffset>2893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>görünse de</Text><BeginOffset>2852</BeginOffset><EndOffset>2862</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun basit bir açıklaması var</Text><BeginOffset>2863</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bakışta mantıksız görünse</Text><BeginOffset>2830</BeginOffset><EndOffset>2859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bunun basit bir açıklaması var</Text><BeginOffset>2863</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yer tehlikeli göründüğü zaman çocuklar yavaşlıyor ve dikkat kesiliyor</Text><BeginOffset>2895</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2923</BeginOffset><EndOffset>2928</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuklar yavaşlıyor ve dikkat kesiliyor</Text><BeginOffset>2929</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yer tehlikeli göründüğü</Text><BeginOffset>2895</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2949</BeginOffset><EndOffset>2951</EndOffset></Span></Conn>
    <Arg1><Span><Text>çocuklar yavaşlıyor</Text><BeginOffset>2929</BeginOffset><EndOffset>2948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dikkat kesiliyor</Text><BeginOffset>2952</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bir yer tehlikeli göründüğü zaman çocuklar yavaşlıyor ve dikkat kesiliyor</Text><BeginOffset>2895</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yanı yastıkla kaplı bir yerde, biraz heyecan bulabilmek için kaydırağın çatısına tırmanıyorlar</Text><BeginOffset>2970</BeginOffset><EndOffset>3068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3030</BeginOffset><EndOffset>3034</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydırağın çatısına tırmanıyorlar</Text><BeginOffset>3035</BeginOffset><EndOffset>3068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yanı yastıkla kaplı bir yerde, biraz heyecan bulabilmek</Text><BeginOffset>2970</BeginOffset><EndOffset>3029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3070</BeginOffset><EndOffset>3074</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir yer tehlikeli göründüğü zaman çocuklar yavaşlıyor ve dikkat kesiliyor. Her yanı yastıkla kaplı bir yerde, biraz heyecan bulabilmek için kaydırağın çatısına tırmanıyorlar</Text><BeginOffset>2895</BeginOffset><EndOffset>3068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>riski ortadan kaldıramıyoruz, sadece onu tasarlamadığımız yerlere itiyoruz</Text><BeginOffset>3075</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yani riski ortadan kaldıramıyoruz</Text><BeginOffset>3070</BeginOffset><EndOffset>3103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece onu tasarlamadığımız yerlere itiyoruz</Text><BeginOffset>3105</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani riski ortadan kaldıramıyoruz, sadece onu tasarlamadığımız yerlere itiyoruz</Text><BeginOffset>3070</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size son bir fotoğraf göstereyim</Text><BeginOffset>3151</BeginOffset><EndOffset>3183</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size son bir fotoğraf göstereyim</Text><BeginOffset>3151</BeginOffset><EndOffset>3183</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu Amira, yedi yaşında</Text><BeginOffset>3185</BeginOffset><EndOffset>3207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu Amira, yedi yaşında</Text><BeginOffset>3185</BeginOffset><EndOffset>3207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç hafta boyunca her gün en büyük kayanın tepesine çıktı, aşağıdaki kuma baktı ve geri indi</Text><BeginOffset>3209</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Üç hafta boyunca her gün en büyük kayanın tepesine çıktı</Text><BeginOffset>3209</BeginOffset><EndOffset>3265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağıdaki kuma baktı</Text><BeginOffset>3267</BeginOffset><EndOffset>3287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3288</BeginOffset><EndOffset>3290</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşağıdaki kuma baktı</Text><BeginOffset>3267</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri indi</Text><BeginOffset>3291</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Üç hafta boyunca her gün en büyük kayanın tepesine çıktı, aşağıdaki kuma baktı ve geri indi</Text><BeginOffset>3209</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse ona atlamasını söylemedi, atlamamasını söyleyen de olmadı</Text><BeginOffset>3302</BeginOffset><EndOffset>3365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3356</BeginOffset><EndOffset>3358</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse ona atlamasını söylemedi</Text><BeginOffset>3302</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>atlamamasını söyleyen</Text><BeginOffset>3334</BeginOffset><EndOffset>3355</EndOffset></Span><Span><Text>olmadı</Text><BeginOffset>3359</BeginOffset><EndOffset>3365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kimse ona atlamasını söylemedi, atlamamasını söyleyen de olmadı</Text><BeginOffset>3302</BeginOffset><EndOffset>3365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kare yirmi ikinci gün çekildi</Text><BeginOffset>3367</BeginOffset><EndOffset>3399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu kare yirmi ikinci gün çekildi</Text><BeginOffset>3367</BeginOffset><EndOffset>3399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayaklarının altındaki bir buçuk metrelik boşluğu görüyor musunuz</Text><BeginOffset>3401</BeginOffset><EndOffset>3465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ayaklarının altındaki bir buçuk metrelik boşluğu görüyor musunuz</Text><BeginOffset>3401</BeginOffset><EndOffset>3465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün bu kız bir iş görüşmesinin kapısında ya da kötü giden bir evliliğin ortasında duracak ve o mesafeyi kendi gözüyle ölçmesi gerekecek</Text><BeginOffset>3467</BeginOffset><EndOffset>3606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3561</BeginOffset><EndOffset>3563</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün bu kız bir iş görüşmesinin kapısında ya da kötü giden bir evliliğin ortasında duracak</Text><BeginOffset>3467</BeginOffset><EndOffset>3560</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o mesafeyi kendi gözüyle ölçmesi gerekecek</Text><BeginOffset>3564</BeginOffset><EndOffset>3606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir gün bu kız bir iş görüşmesinin kapısında ya da kötü giden bir evliliğin ortasında duracak ve o mesafeyi kendi gözüyle ölçmesi gerekecek</Text><BeginOffset>3467</BeginOffset><EndOffset>3606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sadece, o gün geldiğinde bunu ilk defa yapıyor olmasın istiyorum</Text><BeginOffset>3608</BeginOffset><EndOffset>3676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>3626</BeginOffset><EndOffset>3636</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu ilk defa yapıyor olmasın istiyorum</Text><BeginOffset>3637</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece, o gün geldiğinde</Text><BeginOffset>3612</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben sadece, o gün geldiğinde bunu ilk defa yapıyor olmasın istiyorum</Text><BeginOffset>3608</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3678</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
</Document>
