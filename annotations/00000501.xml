<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Doğu Anadolu'da hafta sonu etkili olan soğuk hava, kayısı bahçelerinde ağır hasara yol açtı</Text><BeginOffset>33</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcaklığın sıfırın altında yedi dereceye düştüğü Akçadere Ovası'nda çiçekler bir gecede karardı, erkenci çeşitlerin çağlaları ise dalında dondu</Text><BeginOffset>126</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>252</BeginOffset><EndOffset>255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sıcaklığın sıfırın altında yedi dereceye düştüğü Akçadere Ovası'nda çiçekler bir gecede karardı</Text><BeginOffset>126</BeginOffset><EndOffset>221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erkenci çeşitlerin çağlaları</Text><BeginOffset>223</BeginOffset><EndOffset>251</EndOffset></Span><Span><Text>dalında dondu</Text><BeginOffset>256</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sıcaklığın sıfırın altında yedi dereceye düştüğü Akçadere Ovası'nda çiçekler bir gecede karardı, erkenci çeşitlerin çağlaları ise dalında dondu</Text><BeginOffset>126</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akçadere Ziraat Odası Başkanı Nurettin Özbağ, zarar gören bahçeleri gezdikten sonra gazetecilere yaptığı açıklamada, mart ayı ılık geçtiği için ağaçların üç hafta erken uyandığını söyledi</Text><BeginOffset>271</BeginOffset><EndOffset>458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>349</BeginOffset><EndOffset>354</EndOffset></Span></Conn>
    <Arg1><Span><Text>gazetecilere yaptığı açıklamada</Text><BeginOffset>355</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zarar gören bahçeleri gezdikten</Text><BeginOffset>317</BeginOffset><EndOffset>348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>410</BeginOffset><EndOffset>414</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaçların üç hafta erken uyandığını</Text><BeginOffset>415</BeginOffset><EndOffset>450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mart ayı ılık geçtiği</Text><BeginOffset>388</BeginOffset><EndOffset>409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Akçadere Ziraat Odası Başkanı Nurettin Özbağ, zarar gören bahçeleri gezdikten sonra gazetecilere yaptığı açıklamada, mart ayı ılık geçtiği için ağaçların üç hafta erken uyandığını söyledi</Text><BeginOffset>271</BeginOffset><EndOffset>458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üreticilerin sabaha kadar nöbet tuttuğunu, saman balyası yakarak bahçeleri ısıtmaya çalıştığını belirten Özbağ, "Elimizden geleni yaptık ama gücümüz yetmedi</Text><BeginOffset>460</BeginOffset><EndOffset>616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yakarak</Text><BeginOffset>517</BeginOffset><EndOffset>524</EndOffset></Span></Conn>
    <Arg1><Span><Text>bahçeleri ısıtmaya çalıştığını</Text><BeginOffset>525</BeginOffset><EndOffset>555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saman balyası yakarak</Text><BeginOffset>503</BeginOffset><EndOffset>524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>597</BeginOffset><EndOffset>600</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elimizden geleni yaptık</Text><BeginOffset>573</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gücümüz yetmedi</Text><BeginOffset>601</BeginOffset><EndOffset>616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Elimizden geleni yaptık ama gücümüz yetmedi</Text><BeginOffset>573</BeginOffset><EndOffset>616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soğuk iki saat sürseydi ürünün yarısını kurtarırdık</Text><BeginOffset>618</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürseydi</Text><BeginOffset>633</BeginOffset><EndOffset>641</EndOffset></Span></Conn>
    <Arg1><Span><Text>ürünün yarısını kurtarırdık</Text><BeginOffset>642</BeginOffset><EndOffset>669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soğuk iki saat sürseydi</Text><BeginOffset>618</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Soğuk iki saat sürseydi ürünün yarısını kurtarırdık</Text><BeginOffset>618</BeginOffset><EndOffset>669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tam dokuz saat sürdü</Text><BeginOffset>671</BeginOffset><EndOffset>691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Tam dokuz saat sürdü</Text><BeginOffset>671</BeginOffset><EndOffset>691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yıldır bu işin içindeyim, böylesini görmedim" dedi</Text><BeginOffset>693</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kırk yıldır bu işin içindeyim</Text><BeginOffset>693</BeginOffset><EndOffset>722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylesini görmedim" dedi</Text><BeginOffset>724</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kırk yıldır bu işin içindeyim, böylesini görmedim" dedi</Text><BeginOffset>693</BeginOffset><EndOffset>748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özbağ, ilçedeki 6 bin 400 üreticiden ancak üçte birinin sigorta yaptırdığına dikkati çekerek, şöyle konuştu</Text><BeginOffset>750</BeginOffset><EndOffset>857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekerek</Text><BeginOffset>835</BeginOffset><EndOffset>842</EndOffset></Span></Conn>
    <Arg1><Span><Text>şöyle konuştu</Text><BeginOffset>844</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilçedeki 6 bin 400 üreticiden ancak üçte birinin sigorta yaptırdığına dikkati çekerek</Text><BeginOffset>757</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Özbağ, ilçedeki 6 bin 400 üreticiden ancak üçte birinin sigorta yaptırdığına dikkati çekerek, şöyle konuştu</Text><BeginOffset>750</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Primler yüksek olunca çiftçi poliçeden kaçıyor</Text><BeginOffset>860</BeginOffset><EndOffset>906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>875</BeginOffset><EndOffset>881</EndOffset></Span></Conn>
    <Arg1><Span><Text>çiftçi poliçeden kaçıyor</Text><BeginOffset>882</BeginOffset><EndOffset>906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Primler yüksek olunca</Text><BeginOffset>860</BeginOffset><EndOffset>881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>zaten</Text><BeginOffset>940</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Primler yüksek olunca çiftçi poliçeden kaçıyor</Text><BeginOffset>860</BeginOffset><EndOffset>906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl da para kazanamamıştı</Text><BeginOffset>908</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl da para kazanamamıştı zaten</Text><BeginOffset>908</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi bu insanlar gübre ve ilaç borcunu neyle ödeyecek</Text><BeginOffset>947</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şimdi bu insanlar gübre ve ilaç borcunu neyle ödeyecek</Text><BeginOffset>947</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağaç meyve vermese de bakım ister</Text><BeginOffset>1003</BeginOffset><EndOffset>1036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>vermese de</Text><BeginOffset>1014</BeginOffset><EndOffset>1024</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakım ister</Text><BeginOffset>1025</BeginOffset><EndOffset>1036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meyve vermese</Text><BeginOffset>1008</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ağaç meyve vermese de bakım ister</Text><BeginOffset>1003</BeginOffset><EndOffset>1036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Budayacaksınız, sulayacaksınız, dibini süreceksiniz</Text><BeginOffset>1038</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Budayacaksınız</Text><BeginOffset>1038</BeginOffset><EndOffset>1052</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sulayacaksınız</Text><BeginOffset>1054</BeginOffset><EndOffset>1068</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>sulayacaksınız</Text><BeginOffset>1054</BeginOffset><EndOffset>1068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dibini süreceksiniz</Text><BeginOffset>1070</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Yoksa</Text><BeginOffset>1091</BeginOffset><EndOffset>1096</EndOffset></Span></Conn>
    <Arg1><Span><Text>Budayacaksınız, sulayacaksınız, dibini süreceksiniz</Text><BeginOffset>1038</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelecek yılın ürününü de kaybedersiniz</Text><BeginOffset>1097</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yoksa gelecek yılın ürününü de kaybedersiniz</Text><BeginOffset>1091</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz kimseden sadaka beklemiyoruz, kredi borçlarımızın faizsiz ertelenmesini istiyoruz</Text><BeginOffset>1137</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Biz kimseden sadaka beklemiyoruz</Text><BeginOffset>1137</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kredi borçlarımızın faizsiz ertelenmesini istiyoruz</Text><BeginOffset>1171</BeginOffset><EndOffset>1222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biz kimseden sadaka beklemiyoruz, kredi borçlarımızın faizsiz ertelenmesini istiyoruz</Text><BeginOffset>1137</BeginOffset><EndOffset>1222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçe Tarım Müdürlüğü, hasarın boyutunu belirlemek amacıyla on iki ekip oluşturdu</Text><BeginOffset>1225</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1275</BeginOffset><EndOffset>1283</EndOffset></Span></Conn>
    <Arg1><Span><Text>on iki ekip oluşturdu</Text><BeginOffset>1284</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasarın boyutunu belirlemek</Text><BeginOffset>1247</BeginOffset><EndOffset>1274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlçe Tarım Müdürlüğü, hasarın boyutunu belirlemek amacıyla on iki ekip oluşturdu</Text><BeginOffset>1225</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdürlükten yapılan yazılı açıklamada, ekiplerin köyleri tek tek dolaşıp dal örneği topladığı ve kesin raporun ay sonunda hazır olacağı bildirildi</Text><BeginOffset>1307</BeginOffset><EndOffset>1453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dolaşıp</Text><BeginOffset>1372</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>dal örneği topladığı</Text><BeginOffset>1380</BeginOffset><EndOffset>1400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyleri tek tek dolaşıp</Text><BeginOffset>1356</BeginOffset><EndOffset>1379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1401</BeginOffset><EndOffset>1403</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekiplerin köyleri tek tek dolaşıp dal örneği topladığı</Text><BeginOffset>1346</BeginOffset><EndOffset>1400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kesin raporun ay sonunda hazır olacağı</Text><BeginOffset>1404</BeginOffset><EndOffset>1442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müdürlükten yapılan yazılı açıklamada, ekiplerin köyleri tek tek dolaşıp dal örneği topladığı ve kesin raporun ay sonunda hazır olacağı bildirildi</Text><BeginOffset>1307</BeginOffset><EndOffset>1453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açıklamaya göre ova tabanında kayıp yüzde 90'ı bulurken yamaç köylerinde yüzde 30'da kaldı</Text><BeginOffset>1455</BeginOffset><EndOffset>1545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>bulurken</Text><BeginOffset>1502</BeginOffset><EndOffset>1510</EndOffset></Span></Conn>
    <Arg1><Span><Text>yamaç köylerinde yüzde 30'da kaldı</Text><BeginOffset>1511</BeginOffset><EndOffset>1545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açıklamaya göre ova tabanında kayıp yüzde 90'ı bulurken</Text><BeginOffset>1455</BeginOffset><EndOffset>1510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>1547</BeginOffset><EndOffset>1559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Açıklamaya göre ova tabanında kayıp yüzde 90'ı bulurken yamaç köylerinde yüzde 30'da kaldı</Text><BeginOffset>1455</BeginOffset><EndOffset>1545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğuk havanın rüzgârsız gecelerde çukur yerlere çökmesi</Text><BeginOffset>1561</BeginOffset><EndOffset>1616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ayrıca</Text><BeginOffset>1636</BeginOffset><EndOffset>1642</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun nedeni, soğuk havanın rüzgârsız gecelerde çukur yerlere çökmesi</Text><BeginOffset>1547</BeginOffset><EndOffset>1616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüksek kesimlerde</Text><BeginOffset>1618</BeginOffset><EndOffset>1635</EndOffset></Span><Span><Text>tomurcukların bir bölümü henüz açmamıştı</Text><BeginOffset>1643</BeginOffset><EndOffset>1683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüksek kesimlerde ayrıca tomurcukların bir bölümü henüz açmamıştı</Text><BeginOffset>1618</BeginOffset><EndOffset>1683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taşpınar köyünde 35 dönüm bahçesi bulunan Hanife Gürsoy, pazar sabahı ağaçların yanına gittiğinde gözlerine inanamadığını anlattı</Text><BeginOffset>1685</BeginOffset><EndOffset>1814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğinde</Text><BeginOffset>1772</BeginOffset><EndOffset>1782</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözlerine inanamadığını anlattı</Text><BeginOffset>1783</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pazar sabahı ağaçların yanına gittiğinde</Text><BeginOffset>1742</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Taşpınar köyünde 35 dönüm bahçesi bulunan Hanife Gürsoy, pazar sabahı ağaçların yanına gittiğinde gözlerine inanamadığını anlattı</Text><BeginOffset>1685</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiçeklerin uzaktan sağlam göründüğünü, ancak içlerinin simsiyah olduğunu ifade eden Gürsoy, "Oğlanı güzün evlendirecektik</Text><BeginOffset>1816</BeginOffset><EndOffset>1937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1855</BeginOffset><EndOffset>1860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çiçeklerin uzaktan sağlam göründüğünü</Text><BeginOffset>1816</BeginOffset><EndOffset>1853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içlerinin simsiyah olduğunu ifade eden Gürsoy</Text><BeginOffset>1861</BeginOffset><EndOffset>1906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Oğlanı güzün evlendirecektik</Text><BeginOffset>1909</BeginOffset><EndOffset>1937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salonu tuttuk, kaporayı da verdik</Text><BeginOffset>1939</BeginOffset><EndOffset>1972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1963</BeginOffset><EndOffset>1965</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salonu tuttuk</Text><BeginOffset>1939</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaporayı</Text><BeginOffset>1954</BeginOffset><EndOffset>1962</EndOffset></Span><Span><Text>verdik</Text><BeginOffset>1966</BeginOffset><EndOffset>1972</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1974</BeginOffset><EndOffset>1979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salonu tuttuk, kaporayı da verdik</Text><BeginOffset>1939</BeginOffset><EndOffset>1972</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boşuna sevinmişiz" diye konuştu</Text><BeginOffset>1980</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2042</BeginOffset><EndOffset>2045</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çiçeklerin uzaktan sağlam göründüğünü, ancak içlerinin simsiyah olduğunu ifade eden Gürsoy, "Oğlanı güzün evlendirecektik. Salonu tuttuk, kaporayı da verdik. Meğer boşuna sevinmişiz" diye konuştu</Text><BeginOffset>1816</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı köyden Bekir Yalçınkaya</Text><BeginOffset>2013</BeginOffset><EndOffset>2041</EndOffset></Span><Span><Text>iki yıl önce kredi çekerek kurduğu rüzgâr pervanesinin işe yaramadığını savundu</Text><BeginOffset>2046</BeginOffset><EndOffset>2125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çekerek</Text><BeginOffset>2065</BeginOffset><EndOffset>2072</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurduğu</Text><BeginOffset>2073</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yıl önce kredi çekerek</Text><BeginOffset>2046</BeginOffset><EndOffset>2072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Aynı köyden Bekir Yalçınkaya ise iki yıl önce kredi çekerek kurduğu rüzgâr pervanesinin işe yaramadığını savundu</Text><BeginOffset>2013</BeginOffset><EndOffset>2125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalçınkaya, gece yarısı elektrik kesilince makinenin durduğunu ve bir daha çalışmadığını öne sürdü</Text><BeginOffset>2127</BeginOffset><EndOffset>2225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesilince</Text><BeginOffset>2160</BeginOffset><EndOffset>2169</EndOffset></Span></Conn>
    <Arg1><Span><Text>makinenin durduğunu</Text><BeginOffset>2170</BeginOffset><EndOffset>2189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece yarısı elektrik kesilince</Text><BeginOffset>2139</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2190</BeginOffset><EndOffset>2192</EndOffset></Span></Conn>
    <Arg1><Span><Text>makinenin durduğunu</Text><BeginOffset>2170</BeginOffset><EndOffset>2189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha çalışmadığını öne sürdü</Text><BeginOffset>2193</BeginOffset><EndOffset>2225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalçınkaya, gece yarısı elektrik kesilince makinenin durduğunu ve bir daha çalışmadığını öne sürdü</Text><BeginOffset>2127</BeginOffset><EndOffset>2225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Don haberi piyasaya da hemen yansıdı</Text><BeginOffset>2227</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Don haberi piyasaya da hemen yansıdı</Text><BeginOffset>2227</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen hafta kilosu 210 liradan işlem gören kuru kayısı dün 290 liraya çıktı</Text><BeginOffset>2265</BeginOffset><EndOffset>2340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Geçen hafta kilosu 210 liradan işlem gören kuru kayısı dün 290 liraya çıktı</Text><BeginOffset>2265</BeginOffset><EndOffset>2340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deposunda mal bulunan tüccarlar, fiyat daha da yükselir diye satışı durdurdu</Text><BeginOffset>2342</BeginOffset><EndOffset>2418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2398</BeginOffset><EndOffset>2402</EndOffset></Span></Conn>
    <Arg1><Span><Text>satışı durdurdu</Text><BeginOffset>2403</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fiyat daha da yükselir</Text><BeginOffset>2375</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu durum</Text><BeginOffset>2420</BeginOffset><EndOffset>2428</EndOffset></Span><Span><Text>neden oldu</Text><BeginOffset>2498</BeginOffset><EndOffset>2508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Deposunda mal bulunan tüccarlar, fiyat daha da yükselir diye satışı durdurdu</Text><BeginOffset>2342</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu durum, yurt dışına önceden bağlantı yapan firmaların zor durumda kalmasına neden oldu</Text><BeginOffset>2420</BeginOffset><EndOffset>2508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu durum, yurt dışına önceden bağlantı yapan firmaların zor durumda kalmasına neden oldu</Text><BeginOffset>2420</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhracatçı Selami Tokgöz, sözleşmelerin eski fiyattan imzalandığını hatırlatarak, "Ya zararına yükleme yapacağız ya da müşteriyi kaybedeceğiz</Text><BeginOffset>2510</BeginOffset><EndOffset>2650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatırlatarak</Text><BeginOffset>2577</BeginOffset><EndOffset>2589</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya zararına yükleme yapacağız ya da müşteriyi kaybedeceğiz. Alıcı bir kez başka ülkeye giderse kolay kolay dönmez" ifadelerini kullandı</Text><BeginOffset>2592</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sözleşmelerin eski fiyattan imzalandığını hatırlatarak</Text><BeginOffset>2535</BeginOffset><EndOffset>2589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>2592</BeginOffset><EndOffset>2594</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2622</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>zararına yükleme yapacağız</Text><BeginOffset>2595</BeginOffset><EndOffset>2621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşteriyi kaybedeceğiz</Text><BeginOffset>2628</BeginOffset><EndOffset>2650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Ya zararına yükleme yapacağız ya da müşteriyi kaybedeceğiz</Text><BeginOffset>2592</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alıcı bir kez başka ülkeye giderse kolay kolay dönmez" ifadelerini kullandı</Text><BeginOffset>2652</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>giderse</Text><BeginOffset>2679</BeginOffset><EndOffset>2686</EndOffset></Span></Conn>
    <Arg1><Span><Text>kolay kolay dönmez" ifadelerini kullandı</Text><BeginOffset>2687</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kez başka ülkeye giderse</Text><BeginOffset>2658</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2729</BeginOffset><EndOffset>2739</EndOffset></Span></Conn>
    <Arg1><Span><Text>İhracatçı Selami Tokgöz, sözleşmelerin eski fiyattan imzalandığını hatırlatarak, "Ya zararına yükleme yapacağız ya da müşteriyi kaybedeceğiz. Alıcı bir kez başka ülkeye giderse kolay kolay dönmez" ifadelerini kullandı</Text><BeginOffset>2510</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meteoroloji yetkilileri, perşembe gecesi için yeni bir don uyarısında bulundu</Text><BeginOffset>2740</BeginOffset><EndOffset>2817</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Öte yandan meteoroloji yetkilileri, perşembe gecesi için yeni bir don uyarısında bulundu</Text><BeginOffset>2729</BeginOffset><EndOffset>2817</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üreticilerden, tehlike geçene kadar toprağı işlememeleri ve çiçeği sağlam kalan bahçelerde önlem almaları istendi</Text><BeginOffset>2819</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>2849</BeginOffset><EndOffset>2854</EndOffset></Span></Conn>
    <Arg1><Span><Text>toprağı işlememeleri</Text><BeginOffset>2855</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tehlike geçene</Text><BeginOffset>2834</BeginOffset><EndOffset>2848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2876</BeginOffset><EndOffset>2878</EndOffset></Span></Conn>
    <Arg1><Span><Text>toprağı işlememeleri</Text><BeginOffset>2855</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çiçeği sağlam kalan bahçelerde önlem almaları</Text><BeginOffset>2879</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üreticilerden, tehlike geçene kadar toprağı işlememeleri ve çiçeği sağlam kalan bahçelerde önlem almaları istendi</Text><BeginOffset>2819</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Türkiye'nin önemli kayısı havzalarından biri olan Akçadere'de yaklaşık 900 bin ağaç bulunuyor</Text><BeginOffset>2934</BeginOffset><EndOffset>3027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Türkiye'nin önemli kayısı havzalarından biri olan Akçadere'de yaklaşık 900 bin ağaç bulunuyor</Text><BeginOffset>2934</BeginOffset><EndOffset>3027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçe nüfusunun dörtte üçü geçimini doğrudan ya da dolaylı olarak bu üründen sağlıyor</Text><BeginOffset>3029</BeginOffset><EndOffset>3113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlçe nüfusunun dörtte üçü geçimini doğrudan ya da dolaylı olarak bu üründen sağlıyor</Text><BeginOffset>3029</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasat döneminde çevre illerden gelen 8 bine yakın mevsimlik işçi, temmuz başından ağustos ortasına kadar bahçelerde ve kurutma alanlarında çalışıyor</Text><BeginOffset>3115</BeginOffset><EndOffset>3263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3354</BeginOffset><EndOffset>3356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasat döneminde çevre illerden gelen 8 bine yakın mevsimlik işçi, temmuz başından ağustos ortasına kadar bahçelerde ve kurutma alanlarında çalışıyor</Text><BeginOffset>3115</BeginOffset><EndOffset>3263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıdaki kasa imalatçılarının, nakliyecilerin ve beyaz eşya bayilerinin yıllık cirosunu</Text><BeginOffset>3265</BeginOffset><EndOffset>3353</EndOffset></Span><Span><Text>aynı altı hafta belirliyor</Text><BeginOffset>3357</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çarşıdaki kasa imalatçılarının, nakliyecilerin ve beyaz eşya bayilerinin yıllık cirosunu da aynı altı hafta belirliyor</Text><BeginOffset>3265</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçede bu büyüklükteki son don olayı on bir yıl önce yaşanmıştı</Text><BeginOffset>3385</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlçede bu büyüklükteki son don olayı on bir yıl önce yaşanmıştı</Text><BeginOffset>3385</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıl rekolte 42 bin tondan 5 bin tona gerilemiş, yüzlerce aile büyük kentlere göç etmişti</Text><BeginOffset>3450</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O yıl rekolte 42 bin tondan 5 bin tona gerilemiş</Text><BeginOffset>3450</BeginOffset><EndOffset>3498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzlerce aile büyük kentlere göç etmişti</Text><BeginOffset>3500</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yıl rekolte 42 bin tondan 5 bin tona gerilemiş, yüzlerce aile büyük kentlere göç etmişti</Text><BeginOffset>3450</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziraat odası ile ticaret borsasının temsilcilerinden oluşan yedi kişilik bir heyetin gelecek hafta Ankara'ya gitmesi bekleniyor</Text><BeginOffset>3542</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ziraat odası ile ticaret borsasının temsilcilerinden oluşan yedi kişilik bir heyetin gelecek hafta Ankara'ya gitmesi bekleniyor</Text><BeginOffset>3542</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Heyetin dosyasında ilçenin afet bölgesi kapsamına alınması talebi ilk sırada yer alıyor</Text><BeginOffset>3671</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
</Document>
