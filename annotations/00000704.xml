<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>109</BeginOffset><EndOffset>111</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı yıl önce, bir salı öğleden sonra, kırk bir kişiyi bir toplantı odasına topladım</Text><BeginOffset>24</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara cuma günü maaşlarını ödeyemeyeceğimi söyledim</Text><BeginOffset>112</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altı yıl önce, bir salı öğleden sonra, kırk bir kişiyi bir toplantı odasına topladım ve onlara cuma günü maaşlarını ödeyemeyeceğimi söyledim</Text><BeginOffset>24</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanların bazıları benim için ülke değiştirmişti</Text><BeginOffset>166</BeginOffset><EndOffset>218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu insanların bazıları benim için ülke değiştirmişti</Text><BeginOffset>166</BeginOffset><EndOffset>218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesinin üç haftalık bir bebeği vardı</Text><BeginOffset>220</BeginOffset><EndOffset>262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir tanesinin üç haftalık bir bebeği vardı</Text><BeginOffset>220</BeginOffset><EndOffset>262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuşmamı bitirdiğimde odada duyulan tek ses, iki ay önce çok fazla paraya satın aldığım İtalyan kahve makinesinin sesiydi</Text><BeginOffset>264</BeginOffset><EndOffset>386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bitirdiğimde</Text><BeginOffset>274</BeginOffset><EndOffset>286</EndOffset></Span></Conn>
    <Arg1><Span><Text>odada duyulan tek ses, iki ay önce çok fazla paraya satın aldığım İtalyan kahve makinesinin sesiydi</Text><BeginOffset>287</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuşmamı bitirdiğimde</Text><BeginOffset>264</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Konuşmamı bitirdiğimde odada duyulan tek ses, iki ay önce çok fazla paraya satın aldığım İtalyan kahve makinesinin sesiydi</Text><BeginOffset>264</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tür sahnelerde başarısızlık hakkında çok fazla konuşma duyarsınız</Text><BeginOffset>388</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu tür sahnelerde başarısızlık hakkında çok fazla konuşma duyarsınız</Text><BeginOffset>388</BeginOffset><EndOffset>456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar genellikle sonradan çok zengin olmuş insanlar tarafından yapılır ve hepsinin şekli aynıdır</Text><BeginOffset>458</BeginOffset><EndOffset>555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>530</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar genellikle sonradan çok zengin olmuş insanlar tarafından yapılır</Text><BeginOffset>458</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsinin şekli aynıdır</Text><BeginOffset>533</BeginOffset><EndOffset>555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve hepsinin şekli aynıdır</Text><BeginOffset>530</BeginOffset><EndOffset>555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kahraman düşer, değerli bir ders öğrenir ve on sekizinci dakikada bir yat satın alır</Text><BeginOffset>557</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>kahraman düşer</Text><BeginOffset>557</BeginOffset><EndOffset>571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>değerli bir ders öğrenir</Text><BeginOffset>573</BeginOffset><EndOffset>597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>598</BeginOffset><EndOffset>600</EndOffset></Span></Conn>
    <Arg1><Span><Text>değerli bir ders öğrenir</Text><BeginOffset>573</BeginOffset><EndOffset>597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on sekizinci dakikada bir yat satın alır</Text><BeginOffset>601</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>kahraman düşer, değerli bir ders öğrenir ve on sekizinci dakikada bir yat satın alır</Text><BeginOffset>557</BeginOffset><EndOffset>641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim bir yatım yok</Text><BeginOffset>656</BeginOffset><EndOffset>675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne de</Text><BeginOffset>677</BeginOffset><EndOffset>682</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim bir yatım yok</Text><BeginOffset>656</BeginOffset><EndOffset>675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size satacak bir kitabım var</Text><BeginOffset>683</BeginOffset><EndOffset>711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Benim bir yatım yok. Ne de size satacak bir kitabım var</Text><BeginOffset>656</BeginOffset><EndOffset>711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sadece, bir şeyin neden öldüğünü gerçekten anlamaya çalışmanın nasıl bir şey olduğunu anlatmak istiyorum</Text><BeginOffset>713</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben sadece, bir şeyin neden öldüğünü gerçekten anlamaya çalışmanın nasıl bir şey olduğunu anlatmak istiyorum</Text><BeginOffset>713</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikrimiz, restoranları şehrin etrafındaki küçük çiftliklere doğrudan bağlayan ve aradaki toptancıyı ortadan kaldıran bir uygulamaydı</Text><BeginOffset>823</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>901</BeginOffset><EndOffset>903</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fikrimiz, restoranları şehrin etrafındaki küçük çiftliklere doğrudan bağlayan</Text><BeginOffset>823</BeginOffset><EndOffset>900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aradaki toptancıyı ortadan kaldıran bir uygulamaydı</Text><BeginOffset>904</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fikrimiz, restoranları şehrin etrafındaki küçük çiftliklere doğrudan bağlayan ve aradaki toptancıyı ortadan kaldıran bir uygulamaydı</Text><BeginOffset>823</BeginOffset><EndOffset>955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes buna bayıldı</Text><BeginOffset>957</BeginOffset><EndOffset>976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Herkes buna bayıldı</Text><BeginOffset>957</BeginOffset><EndOffset>976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatırımcılar da bizi seviyordu, gazeteciler de bizi seviyordu</Text><BeginOffset>978</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>991</BeginOffset><EndOffset>993</EndOffset></Span><Span><Text>de</Text><BeginOffset>1022</BeginOffset><EndOffset>1024</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yatırımcılar</Text><BeginOffset>978</BeginOffset><EndOffset>990</EndOffset></Span><Span><Text>bizi seviyordu</Text><BeginOffset>994</BeginOffset><EndOffset>1008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gazeteciler</Text><BeginOffset>1010</BeginOffset><EndOffset>1021</EndOffset></Span><Span><Text>bizi seviyordu</Text><BeginOffset>1025</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>gazeteciler de bizi seviyordu</Text><BeginOffset>1010</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o dönemde bir dergi kapağında, elimde bir demet pırasayla ben</Text><BeginOffset>1041</BeginOffset><EndOffset>1106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1108</BeginOffset><EndOffset>1110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, o dönemde bir dergi kapağında, elimde bir demet pırasayla ben</Text><BeginOffset>1041</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da aynı dönemdeki banka hesabımız</Text><BeginOffset>1111</BeginOffset><EndOffset>1147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu da aynı dönemdeki banka hesabımız</Text><BeginOffset>1108</BeginOffset><EndOffset>1147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teslim ettiğimiz her kasa sebzede yaklaşık dört dolar kaybediyorduk</Text><BeginOffset>1149</BeginOffset><EndOffset>1216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1218</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teslim ettiğimiz her kasa sebzede yaklaşık dört dolar kaybediyorduk</Text><BeginOffset>1149</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne kadar başarılıysak, o kadar hızlı batıyorduk</Text><BeginOffset>1223</BeginOffset><EndOffset>1270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani ne kadar başarılıysak, o kadar hızlı batıyorduk</Text><BeginOffset>1218</BeginOffset><EndOffset>1270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda nasıl bir ortamda yaşadığımızı anlamanız gerekiyor</Text><BeginOffset>1272</BeginOffset><EndOffset>1333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O yıllarda nasıl bir ortamda yaşadığımızı anlamanız gerekiyor</Text><BeginOffset>1272</BeginOffset><EndOffset>1333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ofisimizde bir kaydırak, üç farklı çeşit badem sütü ve duvarda neon harflerle yazılmış "Dünyayı besle" sloganı vardı</Text><BeginOffset>1335</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ofisimizde bir kaydırak, üç farklı çeşit badem sütü ve duvarda neon harflerle yazılmış "Dünyayı besle" sloganı vardı</Text><BeginOffset>1335</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her cuma, o haftanın büyüme rakamını dev bir ekrana yansıtıyor ve bir gong çalıyorduk</Text><BeginOffset>1453</BeginOffset><EndOffset>1538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1516</BeginOffset><EndOffset>1518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her cuma, o haftanın büyüme rakamını dev bir ekrana yansıtıyor</Text><BeginOffset>1453</BeginOffset><EndOffset>1515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gong çalıyorduk</Text><BeginOffset>1519</BeginOffset><EndOffset>1538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her cuma, o haftanın büyüme rakamını dev bir ekrana yansıtıyor ve bir gong çalıyorduk</Text><BeginOffset>1453</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ekranda sipariş sayısı, müşteri sayısı ve kat edilen kilometre vardı</Text><BeginOffset>1540</BeginOffset><EndOffset>1610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O ekranda sipariş sayısı, müşteri sayısı ve kat edilen kilometre vardı</Text><BeginOffset>1540</BeginOffset><EndOffset>1610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâr için bir kutucuk yapmak hiçbirimizin aklına gelmemişti</Text><BeginOffset>1612</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O ekranda sipariş sayısı, müşteri sayısı ve kat edilen kilometre vardı. Kâr için bir kutucuk yapmak hiçbirimizin aklına gelmemişti</Text><BeginOffset>1540</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, hız göstergesi olan ama benzin göstergesi olmayan bir arabayla çölü geçmeye benziyor</Text><BeginOffset>1672</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1696</BeginOffset><EndOffset>1699</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, hız göstergesi olan</Text><BeginOffset>1672</BeginOffset><EndOffset>1695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benzin göstergesi olmayan bir arabayla çölü geçmeye benziyor</Text><BeginOffset>1700</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, hız göstergesi olan ama benzin göstergesi olmayan bir arabayla çölü geçmeye benziyor</Text><BeginOffset>1672</BeginOffset><EndOffset>1760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirket kapandıktan sonra dört ay boyunca kız kardeşimin kanepesinde yaşadım</Text><BeginOffset>1762</BeginOffset><EndOffset>1837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1781</BeginOffset><EndOffset>1786</EndOffset></Span></Conn>
    <Arg1><Span><Text>dört ay boyunca kız kardeşimin kanepesinde yaşadım</Text><BeginOffset>1787</BeginOffset><EndOffset>1837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirket kapandıktan</Text><BeginOffset>1762</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>dört ay boyunca kız kardeşimin kanepesinde yaşadım</Text><BeginOffset>1787</BeginOffset><EndOffset>1837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soran herkese piyasanın henüz hazır olmadığını veya büyük bir rakibin bizi ezdiğini söylüyordum</Text><BeginOffset>1839</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1886</BeginOffset><EndOffset>1890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soran herkese piyasanın henüz hazır olmadığını</Text><BeginOffset>1839</BeginOffset><EndOffset>1885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir rakibin bizi ezdiğini söylüyordum</Text><BeginOffset>1891</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Soran herkese piyasanın henüz hazır olmadığını veya büyük bir rakibin bizi ezdiğini söylüyordum</Text><BeginOffset>1839</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar çok rahat hikâyelerdi, çünkü içlerinde ben yoktum</Text><BeginOffset>1936</BeginOffset><EndOffset>1992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1966</BeginOffset><EndOffset>1971</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar çok rahat hikâyelerdi</Text><BeginOffset>1936</BeginOffset><EndOffset>1964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içlerinde ben yoktum</Text><BeginOffset>1972</BeginOffset><EndOffset>1992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1994</BeginOffset><EndOffset>1997</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar çok rahat hikâyelerdi, çünkü içlerinde ben yoktum</Text><BeginOffset>1936</BeginOffset><EndOffset>1992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kız kardeşim bir patolog ve bir akşam yemekte bana şöyle dedi: "Bizim işte ölüm sebebini ölünün kendisine sormayız</Text><BeginOffset>1998</BeginOffset><EndOffset>2112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2023</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama kız kardeşim bir patolog</Text><BeginOffset>1994</BeginOffset><EndOffset>2022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir akşam yemekte bana şöyle dedi: "Bizim işte ölüm sebebini ölünün kendisine sormayız</Text><BeginOffset>2026</BeginOffset><EndOffset>2112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>2115</BeginOffset><EndOffset>2128</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bir akşam yemekte bana şöyle dedi: "Bizim işte ölüm sebebini ölünün kendisine sormayız</Text><BeginOffset>2023</BeginOffset><EndOffset>2112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir otopsi yapmaya karar verdim</Text><BeginOffset>2129</BeginOffset><EndOffset>2160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine bir otopsi yapmaya karar verdim</Text><BeginOffset>2115</BeginOffset><EndOffset>2160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk bir eski çalışanımın hepsine mektup yazıp onlardan birer saat istedim</Text><BeginOffset>2162</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>2203</BeginOffset><EndOffset>2208</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlardan birer saat istedim</Text><BeginOffset>2209</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk bir eski çalışanımın hepsine mektup yazıp</Text><BeginOffset>2162</BeginOffset><EndOffset>2208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırk bir eski çalışanımın hepsine mektup yazıp onlardan birer saat istedim</Text><BeginOffset>2162</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dördü kabul etti</Text><BeginOffset>2238</BeginOffset><EndOffset>2259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Otuz dördü kabul etti</Text><BeginOffset>2238</BeginOffset><EndOffset>2259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birine aynı tek soruyu sordum: "Bunun yürümeyeceğini ilk ne zaman anladın</Text><BeginOffset>2261</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2341</BeginOffset><EndOffset>2346</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her birine aynı tek soruyu sordum: "Bunun yürümeyeceğini ilk ne zaman anladın</Text><BeginOffset>2261</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cevapları şu anda arkamda gördüğünüz zaman çizelgesinin üzerine yerleştirdim</Text><BeginOffset>2347</BeginOffset><EndOffset>2423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra cevapları şu anda arkamda gördüğünüz zaman çizelgesinin üzerine yerleştirdim</Text><BeginOffset>2341</BeginOffset><EndOffset>2423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sağdaki kırmızı nokta benim, kapanıştan beş hafta önce</Text><BeginOffset>2425</BeginOffset><EndOffset>2482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>En sağdaki kırmızı nokta benim, kapanıştan beş hafta önce</Text><BeginOffset>2425</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhasebecimiz sekiz ay önce biliyordu</Text><BeginOffset>2484</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2540</BeginOffset><EndOffset>2543</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhasebecimiz sekiz ay önce biliyordu</Text><BeginOffset>2484</BeginOffset><EndOffset>2521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon şoförleri</Text><BeginOffset>2523</BeginOffset><EndOffset>2539</EndOffset></Span><Span><Text>neredeyse iki yıl önce biliyorlardı</Text><BeginOffset>2544</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kamyon şoförleri ise neredeyse iki yıl önce biliyorlardı</Text><BeginOffset>2523</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar her sabah yarısı boş araçlarla, üç kilo domates bırakmak için şehrin bir ucundan diğerine gidiyorlardı</Text><BeginOffset>2581</BeginOffset><EndOffset>2689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2644</BeginOffset><EndOffset>2648</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehrin bir ucundan diğerine gidiyorlardı</Text><BeginOffset>2649</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah yarısı boş araçlarla, üç kilo domates bırakmak</Text><BeginOffset>2587</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onlar her sabah yarısı boş araçlarla, üç kilo domates bırakmak için şehrin bir ucundan diğerine gidiyorlardı</Text><BeginOffset>2581</BeginOffset><EndOffset>2689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden kimse bana söylememişti</Text><BeginOffset>2691</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2696</BeginOffset><EndOffset>2701</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin acı tarafı, söylemişlerdi</Text><BeginOffset>2727</BeginOffset><EndOffset>2757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki neden kimse bana söylememişti</Text><BeginOffset>2691</BeginOffset><EndOffset>2725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İşin acı tarafı, söylemişlerdi</Text><BeginOffset>2727</BeginOffset><EndOffset>2757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şoför bana, içinde kendi el yazısıyla yapılmış hesaplar olan üç sayfalık bir not bile vermişti</Text><BeginOffset>2759</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir şoför bana, içinde kendi el yazısıyla yapılmış hesaplar olan üç sayfalık bir not bile vermişti</Text><BeginOffset>2759</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ona sarılmış ve tutkusu için teşekkür etmiştim</Text><BeginOffset>2859</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2876</BeginOffset><EndOffset>2878</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ona sarılmış</Text><BeginOffset>2859</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tutkusu için teşekkür etmiştim</Text><BeginOffset>2879</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben ona sarılmış ve tutkusu için teşekkür etmiştim</Text><BeginOffset>2859</BeginOffset><EndOffset>2909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Notu iki yıl sonra, bir kolinin dibinde, hâlâ katlanmış hâlde buldum</Text><BeginOffset>2911</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Notu iki yıl sonra, bir kolinin dibinde, hâlâ katlanmış hâlde buldum</Text><BeginOffset>2911</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bağıran bir patron değildim; çok daha kötü bir şeydim, iyimser bir patrondum</Text><BeginOffset>2981</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Ben bağıran bir patron değildim</Text><BeginOffset>2981</BeginOffset><EndOffset>3012</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok daha kötü bir şeydim, iyimser bir patrondum</Text><BeginOffset>3014</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çok daha kötü bir şeydim, iyimser bir patrondum</Text><BeginOffset>3014</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar bana kötü bir haber getirdiklerinde bile odamdan gülümseyerek çıkıyorlardı</Text><BeginOffset>3063</BeginOffset><EndOffset>3146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>getirdiklerinde bile</Text><BeginOffset>3092</BeginOffset><EndOffset>3112</EndOffset></Span></Conn>
    <Arg1><Span><Text>odamdan gülümseyerek çıkıyorlardı</Text><BeginOffset>3113</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana kötü bir haber getirdiklerinde</Text><BeginOffset>3072</BeginOffset><EndOffset>3107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>gülümseyerek</Text><BeginOffset>3121</BeginOffset><EndOffset>3133</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkıyorlardı</Text><BeginOffset>3134</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odamdan gülümseyerek</Text><BeginOffset>3113</BeginOffset><EndOffset>3133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3148</BeginOffset><EndOffset>3150</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar bana kötü bir haber getirdiklerinde bile odamdan gülümseyerek çıkıyorlardı</Text><BeginOffset>3063</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir süre sonra getirmeyi bıraktılar</Text><BeginOffset>3151</BeginOffset><EndOffset>3186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>bir süre sonra</Text><BeginOffset>3151</BeginOffset><EndOffset>3165</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar bana kötü bir haber getirdiklerinde bile odamdan gülümseyerek çıkıyorlardı</Text><BeginOffset>3063</BeginOffset><EndOffset>3146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve</Text><BeginOffset>3148</BeginOffset><EndOffset>3150</EndOffset></Span><Span><Text>getirmeyi bıraktılar</Text><BeginOffset>3166</BeginOffset><EndOffset>3186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bir süre sonra getirmeyi bıraktılar</Text><BeginOffset>3148</BeginOffset><EndOffset>3186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün dokuz kişilik, oldukça sıkıcı ve kâr eden bir soğuk hava deposu işletiyorum</Text><BeginOffset>3188</BeginOffset><EndOffset>3269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün dokuz kişilik, oldukça sıkıcı ve kâr eden bir soğuk hava deposu işletiyorum</Text><BeginOffset>3188</BeginOffset><EndOffset>3269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ayın ilk pazartesi günü, şirketin gelecek yıl battığını hayal ettiğimiz ve herkesin bunun sebebini isimsiz bir karta yazdığı bir toplantı yapıyoruz</Text><BeginOffset>3271</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3347</BeginOffset><EndOffset>3349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ayın ilk pazartesi günü, şirketin gelecek yıl battığını hayal ettiğimiz</Text><BeginOffset>3271</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesin bunun sebebini isimsiz bir karta yazdığı bir toplantı yapıyoruz</Text><BeginOffset>3350</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her ayın ilk pazartesi günü, şirketin gelecek yıl battığını hayal ettiğimiz ve herkesin bunun sebebini isimsiz bir karta yazdığı bir toplantı yapıyoruz</Text><BeginOffset>3271</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek kural, benim yirmi dört saat boyunca cevap vermemin yasak olması</Text><BeginOffset>3424</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3494</BeginOffset><EndOffset>3503</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek kural, benim yirmi dört saat boyunca cevap vermemin yasak olması</Text><BeginOffset>3424</BeginOffset><EndOffset>3492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanları neşelendirme şansım olmuyor</Text><BeginOffset>3504</BeginOffset><EndOffset>3541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede insanları neşelendirme şansım olmuyor</Text><BeginOffset>3494</BeginOffset><EndOffset>3541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bundan nefret ediyorum</Text><BeginOffset>3543</BeginOffset><EndOffset>3565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3567</BeginOffset><EndOffset>3570</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bundan nefret ediyorum</Text><BeginOffset>3543</BeginOffset><EndOffset>3565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kartlar bizi şimdiye kadar en az iki kez kurtardı</Text><BeginOffset>3571</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama o kartlar bizi şimdiye kadar en az iki kez kurtardı</Text><BeginOffset>3567</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başarısızlığın kendi başına size hiçbir şey öğretmediğine inanıyorum</Text><BeginOffset>3624</BeginOffset><EndOffset>3692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Başarısızlığın kendi başına size hiçbir şey öğretmediğine inanıyorum</Text><BeginOffset>3624</BeginOffset><EndOffset>3692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sadece acıtır</Text><BeginOffset>3694</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O sadece acıtır</Text><BeginOffset>3694</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ders, başka insanların hafızasında, küçük parçalar hâlinde duruyor ve sizin kapı kapı dolaşıp onu toplamanız gerekiyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3778</BeginOffset><EndOffset>3780</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ders, başka insanların hafızasında, küçük parçalar hâlinde duruyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3777</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin kapı kapı dolaşıp onu toplamanız gerekiyor</Text><BeginOffset>3781</BeginOffset><EndOffset>3829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dolaşıp</Text><BeginOffset>3797</BeginOffset><EndOffset>3804</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu toplamanız gerekiyor</Text><BeginOffset>3805</BeginOffset><EndOffset>3829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapı kapı dolaşıp</Text><BeginOffset>3787</BeginOffset><EndOffset>3804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ders, başka insanların hafızasında, küçük parçalar hâlinde duruyor ve sizin kapı kapı dolaşıp onu toplamanız gerekiyor</Text><BeginOffset>3711</BeginOffset><EndOffset>3829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer şu anda bir şeyi yönetiyorsanız, binanızda onun nasıl biteceğini çoktan bilen biri var</Text><BeginOffset>3831</BeginOffset><EndOffset>3922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yönetiyorsanız</Text><BeginOffset>3853</BeginOffset><EndOffset>3867</EndOffset></Span></Conn>
    <Arg1><Span><Text>binanızda onun nasıl biteceğini çoktan bilen biri var</Text><BeginOffset>3869</BeginOffset><EndOffset>3922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer şu anda bir şeyi yönetiyorsanız</Text><BeginOffset>3831</BeginOffset><EndOffset>3867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>binanızda onun nasıl biteceğini çoktan bilen biri var</Text><BeginOffset>3869</BeginOffset><EndOffset>3922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtemelen kamyonu o kullanıyor</Text><BeginOffset>3924</BeginOffset><EndOffset>3955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muhtemelen kamyonu o kullanıyor</Text><BeginOffset>3924</BeginOffset><EndOffset>3955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3957</BeginOffset><EndOffset>3972</EndOffset></Span></Arg2>
  </Relation>
</Document>
