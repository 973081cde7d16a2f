<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ben profesyonel bir gökbilimci değilim</Text><BeginOffset>43</BeginOffset><EndOffset>81</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüzleri, dokuz bin nüfuslu bir ova kasabasında diş protezi yapıyorum ve fizikten aldığım son not, hatırladığım kadarıyla, pek iç açıcı değildi</Text><BeginOffset>83</BeginOffset><EndOffset>228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>155</BeginOffset><EndOffset>157</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gündüzleri, dokuz bin nüfuslu bir ova kasabasında diş protezi yapıyorum</Text><BeginOffset>83</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fizikten aldığım son not, hatırladığım kadarıyla, pek iç açıcı değildi</Text><BeginOffset>158</BeginOffset><EndOffset>228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>230</BeginOffset><EndOffset>233</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben profesyonel bir gökbilimci değilim. Gündüzleri, dokuz bin nüfuslu bir ova kasabasında diş protezi yapıyorum ve fizikten aldığım son not, hatırladığım kadarıyla, pek iç açıcı değildi</Text><BeginOffset>43</BeginOffset><EndOffset>228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adım, dünyanın en saygın bilim dergilerinden birinde yayımlanmış bir makalenin yazarları arasında geçiyor</Text><BeginOffset>234</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>427</BeginOffset><EndOffset>429</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama adım, dünyanın en saygın bilim dergilerinden birinde yayımlanmış bir makalenin yazarları arasında geçiyor</Text><BeginOffset>230</BeginOffset><EndOffset>339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabamızın veterinerinin, iki traktör tamircisinin ve on bir yaşındaki bir kızın adı</Text><BeginOffset>341</BeginOffset><EndOffset>426</EndOffset></Span><Span><Text>orada</Text><BeginOffset>430</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama adım, dünyanın en saygın bilim dergilerinden birinde yayımlanmış bir makalenin yazarları arasında geçiyor. Kasabamızın veterinerinin, iki traktör tamircisinin ve on bir yaşındaki bir kızın adı da orada</Text><BeginOffset>230</BeginOffset><EndOffset>435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size bunun nasıl olduğunu ve evrenin bazı kısımlarının neden yalnızca kalabalıklar tarafından görülebildiğini anlatmak istiyorum</Text><BeginOffset>437</BeginOffset><EndOffset>571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>469</BeginOffset><EndOffset>471</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün size bunun nasıl olduğunu</Text><BeginOffset>437</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evrenin bazı kısımlarının neden yalnızca kalabalıklar tarafından görülebildiğini anlatmak istiyorum</Text><BeginOffset>472</BeginOffset><EndOffset>571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size bunun nasıl olduğunu ve evrenin bazı kısımlarının neden yalnızca kalabalıklar tarafından görülebildiğini anlatmak istiyorum</Text><BeginOffset>437</BeginOffset><EndOffset>571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş sisteminin dış kısımlarında, gezegenlerin inşaatından arta kalmış milyonlarca küçük, karanlık kaya dolaşıyor</Text><BeginOffset>573</BeginOffset><EndOffset>687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güneş sisteminin dış kısımlarında, gezegenlerin inşaatından arta kalmış milyonlarca küçük, karanlık kaya dolaşıyor</Text><BeginOffset>573</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar dört buçuk milyar yıldır hiç ısınmadıkları için nereden geldiğimiz hakkında elimizdeki en iyi kanıtlar</Text><BeginOffset>689</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>739</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>nereden geldiğimiz hakkında elimizdeki en iyi kanıtlar</Text><BeginOffset>744</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört buçuk milyar yıldır hiç ısınmadıkları</Text><BeginOffset>696</BeginOffset><EndOffset>738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>800</BeginOffset><EndOffset>805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar dört buçuk milyar yıldır hiç ısınmadıkları için nereden geldiğimiz hakkında elimizdeki en iyi kanıtlar</Text><BeginOffset>689</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyanın en büyük teleskobuyla baktığınızda bile gördüğünüz tek şey bulanık bir noktadır</Text><BeginOffset>806</BeginOffset><EndOffset>894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>baktığınızda bile</Text><BeginOffset>837</BeginOffset><EndOffset>854</EndOffset></Span></Conn>
    <Arg1><Span><Text>gördüğünüz tek şey bulanık bir noktadır</Text><BeginOffset>855</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat dünyanın en büyük teleskobuyla baktığınızda</Text><BeginOffset>800</BeginOffset><EndOffset>849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Fakat dünyanın en büyük teleskobuyla baktığınızda bile gördüğünüz tek şey bulanık bir noktadır</Text><BeginOffset>800</BeginOffset><EndOffset>894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya bir uzay aracı göndermek on iki yıl ve yaklaşık bir milyar dolar gerektirir</Text><BeginOffset>896</BeginOffset><EndOffset>977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat dünyanın en büyük teleskobuyla baktığınızda bile gördüğünüz tek şey bulanık bir noktadır. Oraya bir uzay aracı göndermek on iki yıl ve yaklaşık bir milyar dolar gerektirir</Text><BeginOffset>800</BeginOffset><EndOffset>977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki böyle bir şeyin şeklini nasıl öğrenebilirsiniz</Text><BeginOffset>979</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1008</BeginOffset><EndOffset>1013</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun gölgesinin üzerinizden geçmesini beklersiniz</Text><BeginOffset>1032</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki böyle bir şeyin şeklini nasıl öğrenebilirsiniz</Text><BeginOffset>979</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun gölgesinin üzerinizden geçmesini beklersiniz</Text><BeginOffset>1032</BeginOffset><EndOffset>1081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu animasyonda olan biteni görebilirsiniz</Text><BeginOffset>1083</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu animasyonda olan biteni görebilirsiniz</Text><BeginOffset>1083</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaya, uzaktaki bir yıldızın tam önünden geçiyor ve Dünya'nın üzerine, kendisiyle tam olarak aynı boyda ve aynı şekilde bir gölge düşürüyor</Text><BeginOffset>1126</BeginOffset><EndOffset>1264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1174</BeginOffset><EndOffset>1176</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaya, uzaktaki bir yıldızın tam önünden geçiyor</Text><BeginOffset>1126</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünya'nın üzerine, kendisiyle tam olarak aynı boyda ve aynı şekilde bir gölge düşürüyor</Text><BeginOffset>1177</BeginOffset><EndOffset>1264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kaya, uzaktaki bir yıldızın tam önünden geçiyor ve Dünya'nın üzerine, kendisiyle tam olarak aynı boyda ve aynı şekilde bir gölge düşürüyor</Text><BeginOffset>1126</BeginOffset><EndOffset>1264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o gölgenin yolunda duruyorsanız, yıldızın bir iki saniyeliğine söndüğünü görürsünüz</Text><BeginOffset>1266</BeginOffset><EndOffset>1354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>duruyorsanız</Text><BeginOffset>1290</BeginOffset><EndOffset>1302</EndOffset></Span></Conn>
    <Arg1><Span><Text>yıldızın bir iki saniyeliğine söndüğünü görürsünüz</Text><BeginOffset>1304</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer o gölgenin yolunda duruyorsanız</Text><BeginOffset>1266</BeginOffset><EndOffset>1302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>yıldızın bir iki saniyeliğine söndüğünü görürsünüz</Text><BeginOffset>1304</BeginOffset><EndOffset>1354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortadaki biri için bu süre daha uzun, kenardaki biri için ise daha kısadır</Text><BeginOffset>1356</BeginOffset><EndOffset>1430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1414</BeginOffset><EndOffset>1417</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortadaki biri için bu süre daha uzun</Text><BeginOffset>1356</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kenardaki biri için</Text><BeginOffset>1394</BeginOffset><EndOffset>1413</EndOffset></Span><Span><Text>daha kısadır</Text><BeginOffset>1418</BeginOffset><EndOffset>1430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1432</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortadaki biri için bu süre daha uzun, kenardaki biri için ise daha kısadır</Text><BeginOffset>1356</BeginOffset><EndOffset>1430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gözlemci, kayanın tek bir dilimini ölçmüş olur</Text><BeginOffset>1437</BeginOffset><EndOffset>1487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yani her gözlemci, kayanın tek bir dilimini ölçmüş olur</Text><BeginOffset>1432</BeginOffset><EndOffset>1487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince insanı yan yana dizerek dilimlerden bütün ekmeği yeniden kurabilirsiniz</Text><BeginOffset>1489</BeginOffset><EndOffset>1570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dizerek</Text><BeginOffset>1515</BeginOffset><EndOffset>1522</EndOffset></Span></Conn>
    <Arg1><Span><Text>dilimlerden bütün ekmeği yeniden kurabilirsiniz</Text><BeginOffset>1523</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince insanı yan yana dizerek</Text><BeginOffset>1489</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>1681</BeginOffset><EndOffset>1697</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani her gözlemci, kayanın tek bir dilimini ölçmüş olur. Yeterince insanı yan yana dizerek dilimlerden bütün ekmeği yeniden kurabilirsiniz</Text><BeginOffset>1432</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir tane dev teleskoba değil, çok sayıda küçük teleskoba ve çok sayıda uykusuz insana ihtiyacınız olduğu anlamına geliyor</Text><BeginOffset>1572</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, bir tane dev teleskoba değil, çok sayıda küçük teleskoba ve çok sayıda uykusuz insana ihtiyacınız olduğu anlamına geliyor</Text><BeginOffset>1572</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl önce, amatörlerin kullandığı bir e-posta listesinde, bu gölgelerden birinin 14 Kasım gecesi tam bizim ovamızdan geçeceğini okudum</Text><BeginOffset>1699</BeginOffset><EndOffset>1835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yıl önce, amatörlerin kullandığı bir e-posta listesinde, bu gölgelerden birinin 14 Kasım gecesi tam bizim ovamızdan geçeceğini okudum</Text><BeginOffset>1699</BeginOffset><EndOffset>1835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Normalde böyle bir olay için yurt dışından bir ekip gelir, ama onların ödeneği son anda iptal edilmişti</Text><BeginOffset>1837</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1896</BeginOffset><EndOffset>1899</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normalde böyle bir olay için yurt dışından bir ekip gelir</Text><BeginOffset>1837</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların ödeneği son anda iptal edilmişti</Text><BeginOffset>1900</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1942</BeginOffset><EndOffset>1944</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama onların ödeneği son anda iptal edilmişti</Text><BeginOffset>1896</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sonraki fırsat altmış yıl sonraydı</Text><BeginOffset>1945</BeginOffset><EndOffset>1983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>1985</BeginOffset><EndOffset>1998</EndOffset></Span></Conn>
    <Arg1><Span><Text>Normalde böyle bir olay için yurt dışından bir ekip gelir, ama onların ödeneği son anda iptal edilmişti. Ve bir sonraki fırsat altmış yıl sonraydı</Text><BeginOffset>1837</BeginOffset><EndOffset>1983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>projenin başındaki profesöre yazıp işi bizim yapabileceğimizi söyledim</Text><BeginOffset>1999</BeginOffset><EndOffset>2069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yazıp</Text><BeginOffset>2028</BeginOffset><EndOffset>2033</EndOffset></Span></Conn>
    <Arg1><Span><Text>işi bizim yapabileceğimizi söyledim</Text><BeginOffset>2034</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun üzerine projenin başındaki profesöre yazıp</Text><BeginOffset>1985</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine projenin başındaki profesöre yazıp işi bizim yapabileceğimizi söyledim</Text><BeginOffset>1985</BeginOffset><EndOffset>2069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana kaç kişilik bir kulübümüz olduğunu sordu</Text><BeginOffset>2071</BeginOffset><EndOffset>2116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bana kaç kişilik bir kulübümüz olduğunu sordu</Text><BeginOffset>2071</BeginOffset><EndOffset>2116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben "Otuz" dedim</Text><BeginOffset>2118</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ben "Otuz" dedim</Text><BeginOffset>2118</BeginOffset><EndOffset>2134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulüp o sırada benden ve köpeğimden oluşuyordu</Text><BeginOffset>2136</BeginOffset><EndOffset>2182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2197</BeginOffset><EndOffset>2202</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulüp o sırada benden ve köpeğimden oluşuyordu</Text><BeginOffset>2136</BeginOffset><EndOffset>2182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim mesleğimin bir avantajı var</Text><BeginOffset>2203</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak benim mesleğimin bir avantajı var</Text><BeginOffset>2197</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar koltuğunuzda ağızları açık yatarken size hayır diyemiyorlar</Text><BeginOffset>2238</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yatarken</Text><BeginOffset>2274</BeginOffset><EndOffset>2282</EndOffset></Span></Conn>
    <Arg1><Span><Text>size hayır diyemiyorlar</Text><BeginOffset>2283</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koltuğunuzda ağızları açık yatarken</Text><BeginOffset>2247</BeginOffset><EndOffset>2282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>insanlar koltuğunuzda ağızları açık yatarken size hayır diyemiyorlar</Text><BeginOffset>2238</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı hafta içinde otuz dört gönüllü buldum</Text><BeginOffset>2308</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2351</BeginOffset><EndOffset>2353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı hafta içinde otuz dört gönüllü buldum</Text><BeginOffset>2308</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üniversite bize bir kamyon dolusu ödünç teleskop gönderdi</Text><BeginOffset>2354</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Altı hafta içinde otuz dört gönüllü buldum</Text><BeginOffset>2308</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanların çoğu hayatlarında hiçbir mercekten bakmamıştı</Text><BeginOffset>2413</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu insanların çoğu hayatlarında hiçbir mercekten bakmamıştı</Text><BeginOffset>2413</BeginOffset><EndOffset>2472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her salı ve cuma gecesi, binlerce yıldızın arasından doğru olanı bulmayı öğrenmek için futbol sahasında toplandık</Text><BeginOffset>2474</BeginOffset><EndOffset>2587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2556</BeginOffset><EndOffset>2560</EndOffset></Span></Conn>
    <Arg1><Span><Text>futbol sahasında toplandık</Text><BeginOffset>2561</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her salı ve cuma gecesi, binlerce yıldızın arasından doğru olanı bulmayı öğrenmek</Text><BeginOffset>2474</BeginOffset><EndOffset>2555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her salı ve cuma gecesi, binlerce yıldızın arasından doğru olanı bulmayı öğrenmek için futbol sahasında toplandık</Text><BeginOffset>2474</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk provada yedi kişi yanlış yıldızı, bir kişi de su kulesinin lambasını kaydetti</Text><BeginOffset>2589</BeginOffset><EndOffset>2670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2672</BeginOffset><EndOffset>2675</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk provada yedi kişi yanlış yıldızı, bir kişi de su kulesinin lambasını kaydetti</Text><BeginOffset>2589</BeginOffset><EndOffset>2670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çiftçiler bu işte şaşırtıcı derecede iyi çıktılar, çünkü karanlıkta, soğukta, donmuş parmaklarla bozuk bir makineyi çalıştırmak zaten onların normal hayatıydı</Text><BeginOffset>2676</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2727</BeginOffset><EndOffset>2732</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çiftçiler bu işte şaşırtıcı derecede iyi çıktılar</Text><BeginOffset>2672</BeginOffset><EndOffset>2725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karanlıkta, soğukta, donmuş parmaklarla bozuk bir makineyi çalıştırmak zaten onların normal hayatıydı</Text><BeginOffset>2733</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama çiftçiler bu işte şaşırtıcı derecede iyi çıktılar, çünkü karanlıkta, soğukta, donmuş parmaklarla bozuk bir makineyi çalıştırmak zaten onların normal hayatıydı</Text><BeginOffset>2672</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu harita o geceki yerlerimizi gösteriyor: kuzeyden güneye, ikişer kilometre arayla, pancar tarlalarının içinde otuz dört nokta</Text><BeginOffset>2836</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu harita o geceki yerlerimizi gösteriyor: kuzeyden güneye, ikişer kilometre arayla, pancar tarlalarının içinde otuz dört nokta</Text><BeginOffset>2836</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava eksi altı dereceydi</Text><BeginOffset>2965</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hava eksi altı dereceydi</Text><BeginOffset>2965</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye başkanı bizim için bütün sokak lambalarını kapattı ve fırıncı sabaha kadar noktadan noktaya sıcak çörek taşıdı</Text><BeginOffset>2991</BeginOffset><EndOffset>3110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3051</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye başkanı bizim için bütün sokak lambalarını kapattı</Text><BeginOffset>2991</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fırıncı sabaha kadar noktadan noktaya sıcak çörek taşıdı</Text><BeginOffset>3054</BeginOffset><EndOffset>3110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu harita o geceki yerlerimizi gösteriyor: kuzeyden güneye, ikişer kilometre arayla, pancar tarlalarının içinde otuz dört nokta. Hava eksi altı dereceydi. Belediye başkanı bizim için bütün sokak lambalarını kapattı ve fırıncı sabaha kadar noktadan noktaya sıcak çörek taşıdı</Text><BeginOffset>2836</BeginOffset><EndOffset>3110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben en kuzeydeki istasyondaydım</Text><BeginOffset>3112</BeginOffset><EndOffset>3143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben en kuzeydeki istasyondaydım</Text><BeginOffset>3112</BeginOffset><EndOffset>3143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat 02.41'de nefesimi tutarak ekrana baktım ve hiçbir şey olmadı</Text><BeginOffset>3145</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutarak</Text><BeginOffset>3168</BeginOffset><EndOffset>3175</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekrana baktım</Text><BeginOffset>3176</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat 02.41'de nefesimi tutarak</Text><BeginOffset>3145</BeginOffset><EndOffset>3175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3190</BeginOffset><EndOffset>3192</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat 02.41'de nefesimi tutarak ekrana baktım</Text><BeginOffset>3145</BeginOffset><EndOffset>3189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey olmadı</Text><BeginOffset>3193</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve hiçbir şey olmadı</Text><BeginOffset>3190</BeginOffset><EndOffset>3210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıldız orada öylece parlamaya devam etti</Text><BeginOffset>3212</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ve hiçbir şey olmadı. Yıldız orada öylece parlamaya devam etti</Text><BeginOffset>3190</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün kasabayı bir hiç için tarlalara döktüğümü düşünüyordum</Text><BeginOffset>3254</BeginOffset><EndOffset>3314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3316</BeginOffset><EndOffset>3321</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün kasabayı bir hiç için tarlalara döktüğümü düşünüyordum</Text><BeginOffset>3254</BeginOffset><EndOffset>3314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telsizden veterinerin çığlığı geldi: "Söndü, yemin ederim söndü</Text><BeginOffset>3322</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3388</BeginOffset><EndOffset>3390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra telsizden veterinerin çığlığı geldi: "Söndü, yemin ederim söndü</Text><BeginOffset>3316</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte elde ettiğimiz resim</Text><BeginOffset>3391</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve işte elde ettiğimiz resim</Text><BeginOffset>3388</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yatay çizgi bir komşum ve çizgilerdeki boşluklar kayanın kendisi</Text><BeginOffset>3418</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3445</BeginOffset><EndOffset>3447</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her yatay çizgi bir komşum</Text><BeginOffset>3418</BeginOffset><EndOffset>3444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgilerdeki boşluklar kayanın kendisi</Text><BeginOffset>3448</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve çizgilerdeki boşluklar kayanın kendisi</Text><BeginOffset>3445</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dört kilometre uzunluğunda bir yer fıstığına benziyor</Text><BeginOffset>3488</BeginOffset><EndOffset>3546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3548</BeginOffset><EndOffset>3551</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dört kilometre uzunluğunda bir yer fıstığına benziyor</Text><BeginOffset>3488</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ alttaki şu minicik ikinci boşluğa bakın</Text><BeginOffset>3552</BeginOffset><EndOffset>3595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama sağ alttaki şu minicik ikinci boşluğa bakın</Text><BeginOffset>3548</BeginOffset><EndOffset>3595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, on bir yaşındaki üyemizin istasyonu</Text><BeginOffset>3597</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, on bir yaşındaki üyemizin istasyonu</Text><BeginOffset>3597</BeginOffset><EndOffset>3636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes sevinçle kamerasını kapatmış iken o kaydetmeye devam etti, çünkü ona beş dakika demiştik ve beş dakika dolmamıştı</Text><BeginOffset>3638</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>3674</BeginOffset><EndOffset>3678</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kaydetmeye devam etti</Text><BeginOffset>3679</BeginOffset><EndOffset>3702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes sevinçle kamerasını kapatmış</Text><BeginOffset>3638</BeginOffset><EndOffset>3673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3704</BeginOffset><EndOffset>3709</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kaydetmeye devam etti</Text><BeginOffset>3679</BeginOffset><EndOffset>3702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona beş dakika demiştik ve beş dakika dolmamıştı</Text><BeginOffset>3710</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3734</BeginOffset><EndOffset>3736</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü ona beş dakika demiştik</Text><BeginOffset>3704</BeginOffset><EndOffset>3733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş dakika dolmamıştı</Text><BeginOffset>3737</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3760</BeginOffset><EndOffset>3769</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kaydetmeye devam etti</Text><BeginOffset>3679</BeginOffset><EndOffset>3702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayanın bir uydusu olduğunu keşfetti</Text><BeginOffset>3770</BeginOffset><EndOffset>3806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede kayanın bir uydusu olduğunu keşfetti</Text><BeginOffset>3760</BeginOffset><EndOffset>3806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir uydu size kütleyi verir, kütle de size o şeyin neyden yapıldığını söyler</Text><BeginOffset>3819</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3854</BeginOffset><EndOffset>3856</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir uydu size kütleyi verir</Text><BeginOffset>3819</BeginOffset><EndOffset>3846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kütle</Text><BeginOffset>3848</BeginOffset><EndOffset>3853</EndOffset></Span><Span><Text>size o şeyin neyden yapıldığını söyler</Text><BeginOffset>3857</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bir uydu size kütleyi verir, kütle de size o şeyin neyden yapıldığını söyler</Text><BeginOffset>3819</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim fıstığımızın taze kardan daha hafif olduğu ortaya çıktı</Text><BeginOffset>3897</BeginOffset><EndOffset>3958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizim fıstığımızın taze kardan daha hafif olduğu ortaya çıktı</Text><BeginOffset>3897</BeginOffset><EndOffset>3958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana gelince, profesör benim boş kaydımın en değerli ölçümlerden biri olduğunu açıkladı</Text><BeginOffset>3960</BeginOffset><EndOffset>4047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>4049</BeginOffset><EndOffset>4061</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana gelince, profesör benim boş kaydımın en değerli ölçümlerden biri olduğunu açıkladı</Text><BeginOffset>3960</BeginOffset><EndOffset>4047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şeyin nerede bittiğini bilmenin tek yolunun, birinin hemen dışında durması ve hiçbir şey görmemesi</Text><BeginOffset>4063</BeginOffset><EndOffset>4165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4142</BeginOffset><EndOffset>4144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sebebi, bir şeyin nerede bittiğini bilmenin tek yolunun, birinin hemen dışında durması</Text><BeginOffset>4049</BeginOffset><EndOffset>4141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey görmemesi</Text><BeginOffset>4145</BeginOffset><EndOffset>4165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, bir şeyin nerede bittiğini bilmenin tek yolunun, birinin hemen dışında durması ve hiçbir şey görmemesi</Text><BeginOffset>4049</BeginOffset><EndOffset>4165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu sık sık düşünüyorum</Text><BeginOffset>4167</BeginOffset><EndOffset>4191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu sık sık düşünüyorum</Text><BeginOffset>4167</BeginOffset><EndOffset>4191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilim bize hep bir şey gören kişinin hikâyesi olarak anlatılıyor. Ama o kişinin iki yanında, soğukta bekleyen ve dürüstçe "Burada yoktu" diyen uzun bir insan sırası var</Text><BeginOffset>4193</BeginOffset><EndOffset>4361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>4259</BeginOffset><EndOffset>4262</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilim bize hep bir şey gören kişinin hikâyesi olarak anlatılıyor</Text><BeginOffset>4193</BeginOffset><EndOffset>4257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kişinin iki yanında, soğukta bekleyen ve dürüstçe "Burada yoktu" diyen uzun bir insan sırası var</Text><BeginOffset>4263</BeginOffset><EndOffset>4361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4303</BeginOffset><EndOffset>4305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o kişinin iki yanında, soğukta bekleyen</Text><BeginOffset>4259</BeginOffset><EndOffset>4302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dürüstçe "Burada yoktu" diyen uzun bir insan sırası var</Text><BeginOffset>4306</BeginOffset><EndOffset>4361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ama o kişinin iki yanında, soğukta bekleyen ve dürüstçe "Burada yoktu" diyen uzun bir insan sırası var</Text><BeginOffset>4259</BeginOffset><EndOffset>4361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sırada herkese yer var</Text><BeginOffset>4363</BeginOffset><EndOffset>4387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O sırada herkese yer var</Text><BeginOffset>4363</BeginOffset><EndOffset>4387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4389</BeginOffset><EndOffset>4400</EndOffset></Span></Arg2>
  </Relation>
</Document>
