<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ege kıyısındaki küçük bir deniz araştırmaları istasyonunun çalışanları, bir kış boyunca her sabah aynı bilmeceyle karşılaşmış</Text><BeginOffset>38</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sayıp bıraktıkları yengeçlerden biri ya da ikisi sabaha eksik çıkıyormuş</Text><BeginOffset>165</BeginOffset><EndOffset>243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sayıp</Text><BeginOffset>171</BeginOffset><EndOffset>176</EndOffset></Span></Conn>
    <Arg1><Span><Text>bıraktıkları yengeçlerden biri ya da ikisi sabaha eksik çıkıyormuş</Text><BeginOffset>177</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam sayıp</Text><BeginOffset>165</BeginOffset><EndOffset>176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Akşam sayıp bıraktıkları yengeçlerden biri ya da ikisi sabaha eksik çıkıyormuş</Text><BeginOffset>165</BeginOffset><EndOffset>243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece bekçisinden kuşkulanmışlar, sonra da bahçedeki kediyi suçlamışlar</Text><BeginOffset>245</BeginOffset><EndOffset>315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>278</BeginOffset><EndOffset>286</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece bekçisinden kuşkulanmışlar</Text><BeginOffset>245</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bahçedeki kediyi suçlamışlar</Text><BeginOffset>287</BeginOffset><EndOffset>315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>317</BeginOffset><EndOffset>324</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece bekçisinden kuşkulanmışlar, sonra da bahçedeki kediyi suçlamışlar</Text><BeginOffset>245</BeginOffset><EndOffset>315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odaya bir kamera yerleştirmişler</Text><BeginOffset>325</BeginOffset><EndOffset>357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>359</BeginOffset><EndOffset>364</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece bekçisinden kuşkulanmışlar, sonra da bahçedeki kediyi suçlamışlar. Sonunda odaya bir kamera yerleştirmişler</Text><BeginOffset>245</BeginOffset><EndOffset>357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşı raftaki ahtapot, ışıklar söner sönmez tahliye borusundan dışarı süzülüyor, karnını doyurup kendi akvaryumuna dönüyormuş</Text><BeginOffset>365</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>söner sönmez</Text><BeginOffset>396</BeginOffset><EndOffset>408</EndOffset></Span></Conn>
    <Arg1><Span><Text>tahliye borusundan dışarı süzülüyor</Text><BeginOffset>409</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışıklar söner sönmez</Text><BeginOffset>388</BeginOffset><EndOffset>408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Meğer karşı raftaki ahtapot, ışıklar söner sönmez tahliye borusundan dışarı süzülüyor</Text><BeginOffset>359</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karnını doyurup kendi akvaryumuna dönüyormuş</Text><BeginOffset>446</BeginOffset><EndOffset>490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>doyurup</Text><BeginOffset>454</BeginOffset><EndOffset>461</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi akvaryumuna dönüyormuş</Text><BeginOffset>462</BeginOffset><EndOffset>490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karnını doyurup</Text><BeginOffset>446</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="zaten">
    <Conn/>
    <Arg1><Span><Text>Meğer karşı raftaki ahtapot, ışıklar söner sönmez tahliye borusundan dışarı süzülüyor, karnını doyurup kendi akvaryumuna dönüyormuş</Text><BeginOffset>359</BeginOffset><EndOffset>490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hayvanlarla çalışan hemen herkesin dağarcığında buna benzer bir hikâye vardır</Text><BeginOffset>492</BeginOffset><EndOffset>572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu hayvanlarla çalışan hemen herkesin dağarcığında buna benzer bir hikâye vardır</Text><BeginOffset>492</BeginOffset><EndOffset>572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahtapot, midyenin ve salyangozun akrabası olan bir yumuşakçadır</Text><BeginOffset>574</BeginOffset><EndOffset>637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ahtapot, midyenin ve salyangozun akrabası olan bir yumuşakçadır</Text><BeginOffset>574</BeginOffset><EndOffset>637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizimle son ortak atası, yarım milyar yıldan daha uzun bir süre önce deniz tabanında sürünen solucanımsı bir canlıydı</Text><BeginOffset>639</BeginOffset><EndOffset>756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizimle son ortak atası, yarım milyar yıldan daha uzun bir süre önce deniz tabanında sürünen solucanımsı bir canlıydı</Text><BeginOffset>639</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O canlının beyin denebilecek bir organı büyük olasılıkla yoktu</Text><BeginOffset>758</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>822</BeginOffset><EndOffset>830</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizimle son ortak atası, yarım milyar yıldan daha uzun bir süre önce deniz tabanında sürünen solucanımsı bir canlıydı. O canlının beyin denebilecek bir organı büyük olasılıkla yoktu</Text><BeginOffset>639</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karmaşık zekâ, yeryüzünde birbirinden bağımsız olarak en az iki kez ortaya çıkmış</Text><BeginOffset>831</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki karmaşık zekâ, yeryüzünde birbirinden bağımsız olarak en az iki kez ortaya çıkmış</Text><BeginOffset>822</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmacıları heyecanlandıran da tam olarak bu</Text><BeginOffset>914</BeginOffset><EndOffset>962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Araştırmacıları heyecanlandıran da tam olarak bu</Text><BeginOffset>914</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şempanzeyi incelediğimizde kendi zihnimizin bir başka sürümünü görüyoruz. Ahtapotta ise aynı sorunların bambaşka bir planla nasıl çözülebileceğini izliyoruz</Text><BeginOffset>964</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>incelediğimizde</Text><BeginOffset>979</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi zihnimizin bir başka sürümünü görüyoruz</Text><BeginOffset>995</BeginOffset><EndOffset>1040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şempanzeyi incelediğimizde</Text><BeginOffset>964</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1052</BeginOffset><EndOffset>1055</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir şempanzeyi incelediğimizde kendi zihnimizin bir başka sürümünü görüyoruz</Text><BeginOffset>964</BeginOffset><EndOffset>1040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahtapotta</Text><BeginOffset>1042</BeginOffset><EndOffset>1051</EndOffset></Span><Span><Text>aynı sorunların bambaşka bir planla nasıl çözülebileceğini izliyoruz</Text><BeginOffset>1056</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ahtapotta ise aynı sorunların bambaşka bir planla nasıl çözülebileceğini izliyoruz</Text><BeginOffset>1042</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Planın en tuhaf yanı, sinir hücrelerinin dağılımı</Text><BeginOffset>1126</BeginOffset><EndOffset>1175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Planın en tuhaf yanı, sinir hücrelerinin dağılımı</Text><BeginOffset>1126</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanın yaklaşık beş yüz milyon nöronu var ve bunların üçte ikisi kafasında değil, kollarında bulunuyor</Text><BeginOffset>1177</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1221</BeginOffset><EndOffset>1223</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayvanın yaklaşık beş yüz milyon nöronu var</Text><BeginOffset>1177</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların üçte ikisi kafasında değil, kollarında bulunuyor</Text><BeginOffset>1224</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sayede">
    <Conn/>
    <Arg1><Span><Text>ve bunların üçte ikisi kafasında değil, kollarında bulunuyor</Text><BeginOffset>1221</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her kol kendi başına dokunuyor, tadıyor ve küçük kararlar alıyor</Text><BeginOffset>1283</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her kol kendi başına dokunuyor</Text><BeginOffset>1283</BeginOffset><EndOffset>1313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tadıyor</Text><BeginOffset>1315</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1323</BeginOffset><EndOffset>1325</EndOffset></Span></Conn>
    <Arg1><Span><Text>tadıyor</Text><BeginOffset>1315</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük kararlar alıyor</Text><BeginOffset>1326</BeginOffset><EndOffset>1347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1349</BeginOffset><EndOffset>1356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her kol kendi başına dokunuyor, tadıyor ve küçük kararlar alıyor</Text><BeginOffset>1283</BeginOffset><EndOffset>1347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir vantuz lezzetli bir şeye değdiği zaman komşu vantuzlar beyne danışmaksızın o yöne dönüyor</Text><BeginOffset>1357</BeginOffset><EndOffset>1450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1394</BeginOffset><EndOffset>1399</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşu vantuzlar beyne danışmaksızın o yöne dönüyor</Text><BeginOffset>1400</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin bir vantuz lezzetli bir şeye değdiği</Text><BeginOffset>1349</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>danışmaksızın</Text><BeginOffset>1422</BeginOffset><EndOffset>1435</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yöne dönüyor</Text><BeginOffset>1436</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beyne danışmaksızın</Text><BeginOffset>1416</BeginOffset><EndOffset>1435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Örneğin bir vantuz lezzetli bir şeye değdiği zaman komşu vantuzlar beyne danışmaksızın o yöne dönüyor</Text><BeginOffset>1349</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merkez, ayrıntılarla uğraşmak yerine genel hedefi belirliyor</Text><BeginOffset>1452</BeginOffset><EndOffset>1512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>1482</BeginOffset><EndOffset>1488</EndOffset></Span></Conn>
    <Arg1><Span><Text>genel hedefi belirliyor</Text><BeginOffset>1489</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayrıntılarla uğraşmak</Text><BeginOffset>1460</BeginOffset><EndOffset>1481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>1514</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merkez, ayrıntılarla uğraşmak yerine genel hedefi belirliyor</Text><BeginOffset>1452</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada tek bir hayvan yok da şefi pek az karışan sekiz kişilik bir caz topluluğu var</Text><BeginOffset>1520</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1546</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sanki ortada tek bir hayvan yok</Text><BeginOffset>1514</BeginOffset><EndOffset>1545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şefi pek az karışan sekiz kişilik bir caz topluluğu var</Text><BeginOffset>1549</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sanki ortada tek bir hayvan yok da şefi pek az karışan sekiz kişilik bir caz topluluğu var</Text><BeginOffset>1514</BeginOffset><EndOffset>1604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğa neden böyle bir yola başvurmuş</Text><BeginOffset>1606</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1611</BeginOffset><EndOffset>1616</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanıt, kemiksiz bir bedeni yönetmenin güçlüğünde saklı</Text><BeginOffset>1643</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğa neden böyle bir yola başvurmuş</Text><BeginOffset>1606</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yanıt, kemiksiz bir bedeni yönetmenin güçlüğünde saklı</Text><BeginOffset>1643</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kolumuz omuzdan, dirsekten ve bilekten bükülür; beynin hesaplaması gereken açıların sayısı bellidir. Ahtapotun kolu her noktasından her yöne kıvrılabilir, üstelik uzayıp kısalabilir</Text><BeginOffset>1699</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Bizim kolumuz omuzdan, dirsekten ve bilekten bükülür</Text><BeginOffset>1699</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beynin hesaplaması gereken açıların sayısı bellidir</Text><BeginOffset>1753</BeginOffset><EndOffset>1804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bizim kolumuz omuzdan, dirsekten ve bilekten bükülür; beynin hesaplaması gereken açıların sayısı bellidir</Text><BeginOffset>1699</BeginOffset><EndOffset>1804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahtapotun kolu her noktasından her yöne kıvrılabilir, üstelik uzayıp kısalabilir</Text><BeginOffset>1806</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>1860</BeginOffset><EndOffset>1867</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ahtapotun kolu her noktasından her yöne kıvrılabilir</Text><BeginOffset>1806</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzayıp kısalabilir</Text><BeginOffset>1868</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>uzayıp</Text><BeginOffset>1868</BeginOffset><EndOffset>1874</EndOffset></Span></Conn>
    <Arg1><Span><Text>kısalabilir</Text><BeginOffset>1875</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstelik uzayıp</Text><BeginOffset>1860</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ahtapotun kolu her noktasından her yöne kıvrılabilir, üstelik uzayıp kısalabilir</Text><BeginOffset>1806</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bu olasılıklar tek bir merkezde hesaplansaydı hayvan bir yengece uzanana kadar av çoktan kaçmış olurdu</Text><BeginOffset>1888</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hesaplansaydı</Text><BeginOffset>1926</BeginOffset><EndOffset>1939</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvan bir yengece uzanana kadar av çoktan kaçmış olurdu</Text><BeginOffset>1940</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bu olasılıklar tek bir merkezde hesaplansaydı</Text><BeginOffset>1888</BeginOffset><EndOffset>1939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1967</BeginOffset><EndOffset>1972</EndOffset></Span></Conn>
    <Arg1><Span><Text>av çoktan kaçmış olurdu</Text><BeginOffset>1973</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvan bir yengece uzanana</Text><BeginOffset>1940</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bütün bu olasılıklar tek bir merkezde hesaplansaydı hayvan bir yengece uzanana kadar av çoktan kaçmış olurdu</Text><BeginOffset>1888</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yumuşak gövdeli robotlar tasarlayan mühendisler bugün aynı sorunla boğuşuyor ve çözümü ahtapottan kopyalamaya çalışıyor</Text><BeginOffset>1998</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2075</BeginOffset><EndOffset>2077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yumuşak gövdeli robotlar tasarlayan mühendisler bugün aynı sorunla boğuşuyor</Text><BeginOffset>1998</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çözümü ahtapottan kopyalamaya çalışıyor</Text><BeginOffset>2078</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yumuşak gövdeli robotlar tasarlayan mühendisler bugün aynı sorunla boğuşuyor ve çözümü ahtapottan kopyalamaya çalışıyor</Text><BeginOffset>1998</BeginOffset><EndOffset>2117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derisi de en az kolları kadar şaşırtıcı</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Planın en tuhaf yanı, sinir hücrelerinin dağılımı</Text><BeginOffset>1126</BeginOffset><EndOffset>1175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derisi de en az kolları kadar şaşırtıcı</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Derisi de en az kolları kadar şaşırtıcı</Text><BeginOffset>2119</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzeyin hemen altında, her biri minicik kaslarla çevrili yüz binlerce boya keseciği yer alıyor</Text><BeginOffset>2160</BeginOffset><EndOffset>2254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yüzeyin hemen altında, her biri minicik kaslarla çevrili yüz binlerce boya keseciği yer alıyor</Text><BeginOffset>2160</BeginOffset><EndOffset>2254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaslar kasılınca kesecik yayılıyor ve renk görünür hale geliyor</Text><BeginOffset>2256</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kasılınca</Text><BeginOffset>2263</BeginOffset><EndOffset>2272</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesecik yayılıyor ve renk görünür hale geliyor</Text><BeginOffset>2273</BeginOffset><EndOffset>2319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaslar kasılınca</Text><BeginOffset>2256</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2291</BeginOffset><EndOffset>2293</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesecik yayılıyor</Text><BeginOffset>2273</BeginOffset><EndOffset>2290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>renk görünür hale geliyor</Text><BeginOffset>2294</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>kesecik yayılıyor</Text><BeginOffset>2273</BeginOffset><EndOffset>2290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>renk görünür hale geliyor</Text><BeginOffset>2294</BeginOffset><EndOffset>2319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>2321</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaslar kasılınca kesecik yayılıyor ve renk görünür hale geliyor</Text><BeginOffset>2256</BeginOffset><EndOffset>2319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvan bir saniyeden kısa sürede yosunlu bir kayaya dönüşebiliyor</Text><BeginOffset>2331</BeginOffset><EndOffset>2396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>İşin garibi</Text><BeginOffset>2398</BeginOffset><EndOffset>2409</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede hayvan bir saniyeden kısa sürede yosunlu bir kayaya dönüşebiliyor</Text><BeginOffset>2321</BeginOffset><EndOffset>2396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerinde tek tip ışık alıcısı bulunduğu için ahtapotun renk körü olması gerekiyor</Text><BeginOffset>2411</BeginOffset><EndOffset>2494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2453</BeginOffset><EndOffset>2457</EndOffset></Span></Conn>
    <Arg1><Span><Text>ahtapotun renk körü olması gerekiyor</Text><BeginOffset>2458</BeginOffset><EndOffset>2494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin garibi, gözlerinde tek tip ışık alıcısı bulunduğu</Text><BeginOffset>2398</BeginOffset><EndOffset>2452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İşin garibi, gözlerinde tek tip ışık alıcısı bulunduğu için ahtapotun renk körü olması gerekiyor</Text><BeginOffset>2398</BeginOffset><EndOffset>2494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göremediği bir rengi nasıl tutturduğu hâlâ tartışma konusu</Text><BeginOffset>2496</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Göremediği bir rengi nasıl tutturduğu hâlâ tartışma konusu</Text><BeginOffset>2496</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi biyologlar derinin ışığı doğrudan algıladığını düşünürken kimileri sırrın o yatay göz bebeğinde olduğunu savunuyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>düşünürken</Text><BeginOffset>2608</BeginOffset><EndOffset>2618</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimileri sırrın o yatay göz bebeğinde olduğunu savunuyor</Text><BeginOffset>2619</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi biyologlar derinin ışığı doğrudan algıladığını düşünürken</Text><BeginOffset>2556</BeginOffset><EndOffset>2618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kimi biyologlar derinin ışığı doğrudan algıladığını düşünürken kimileri sırrın o yatay göz bebeğinde olduğunu savunuyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir canlıyla deney yapmanın kendine özgü güçlükleri var</Text><BeginOffset>2677</BeginOffset><EndOffset>2738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Böyle bir canlıyla deney yapmanın kendine özgü güçlükleri var</Text><BeginOffset>2677</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Laboratuvar fareleri bir parça yem uğruna aynı kola yüzlerce kez basar. Ahtapot üçüncü denemede kolu yerinden söker ya da araştırmacının ensesine su püskürtür</Text><BeginOffset>2740</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Laboratuvar fareleri bir parça yem uğruna aynı kola yüzlerce kez basar</Text><BeginOffset>2740</BeginOffset><EndOffset>2810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahtapot üçüncü denemede kolu yerinden söker ya da araştırmacının ensesine su püskürtür</Text><BeginOffset>2812</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>2856</BeginOffset><EndOffset>2861</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ahtapot üçüncü denemede kolu yerinden söker</Text><BeginOffset>2812</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araştırmacının ensesine su püskürtür</Text><BeginOffset>2862</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Ahtapot üçüncü denemede kolu yerinden söker ya da araştırmacının ensesine su püskürtür</Text><BeginOffset>2812</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı kıyıdan aynı gün toplanan bireyler arasında bile belirgin huy farkları gözleniyor</Text><BeginOffset>2900</BeginOffset><EndOffset>2986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Aynı kıyıdan aynı gün toplanan bireyler arasında bile belirgin huy farkları gözleniyor</Text><BeginOffset>2900</BeginOffset><EndOffset>2986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri akvaryuma uzatılan her nesneye saldırıyor, öteki haftalarca saksısından çıkmıyor</Text><BeginOffset>2988</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Biri akvaryuma uzatılan her nesneye saldırıyor</Text><BeginOffset>2988</BeginOffset><EndOffset>3034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öteki haftalarca saksısından çıkmıyor</Text><BeginOffset>3036</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>3128</BeginOffset><EndOffset>3135</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden yakaladığına dair kayıtlar da var</Text><BeginOffset>3136</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boş bir ilaç kutusunu akıntıya bırakıp</Text><BeginOffset>3097</BeginOffset><EndOffset>3135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Aynı kıyıdan aynı gün toplanan bireyler arasında bile belirgin huy farkları gözleniyor. Biri akvaryuma uzatılan her nesneye saldırıyor, öteki haftalarca saksısından çıkmıyor</Text><BeginOffset>2900</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karnı tok hayvanların boş bir ilaç kutusunu akıntıya bırakıp yeniden yakaladığına dair kayıtlar da var</Text><BeginOffset>3075</BeginOffset><EndOffset>3177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karnı tok hayvanların boş bir ilaç kutusunu akıntıya bırakıp yeniden yakaladığına dair kayıtlar da var</Text><BeginOffset>3075</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu davranışı bir köpekte görsek hiç duraksamadan oyun derdik</Text><BeginOffset>3179</BeginOffset><EndOffset>3239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görsek</Text><BeginOffset>3204</BeginOffset><EndOffset>3210</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç duraksamadan oyun derdik</Text><BeginOffset>3211</BeginOffset><EndOffset>3239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu davranışı bir köpekte görsek</Text><BeginOffset>3179</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>duraksamadan</Text><BeginOffset>3215</BeginOffset><EndOffset>3227</EndOffset></Span></Conn>
    <Arg1><Span><Text>oyun derdik</Text><BeginOffset>3228</BeginOffset><EndOffset>3239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç duraksamadan</Text><BeginOffset>3211</BeginOffset><EndOffset>3227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu davranışı bir köpekte görsek hiç duraksamadan oyun derdik</Text><BeginOffset>3179</BeginOffset><EndOffset>3239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunca yeteneğin sahibi ne yazık ki çok kısa yaşıyor</Text><BeginOffset>3241</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunca yeteneğin sahibi ne yazık ki çok kısa yaşıyor</Text><BeginOffset>3241</BeginOffset><EndOffset>3292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyılarımızdaki türün ömrü iki yılı nadiren buluyor</Text><BeginOffset>3294</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kıyılarımızdaki türün ömrü iki yılı nadiren buluyor</Text><BeginOffset>3294</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dişi, yumurtalarını bir kovuğun tavanına salkım salkım astıktan sonra yemeden içmeden kesiliyor</Text><BeginOffset>3347</BeginOffset><EndOffset>3442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3411</BeginOffset><EndOffset>3416</EndOffset></Span></Conn>
    <Arg1><Span><Text>yemeden içmeden kesiliyor</Text><BeginOffset>3417</BeginOffset><EndOffset>3442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yumurtalarını bir kovuğun tavanına salkım salkım astıktan</Text><BeginOffset>3353</BeginOffset><EndOffset>3410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dişi, yumurtalarını bir kovuğun tavanına salkım salkım astıktan sonra yemeden içmeden kesiliyor</Text><BeginOffset>3347</BeginOffset><EndOffset>3442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftalar boyunca onlara taze su üflemekten başka hiçbir şey yapmıyor ve yavrular çıkarken ölüyor</Text><BeginOffset>3444</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>3487</BeginOffset><EndOffset>3492</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey yapmıyor</Text><BeginOffset>3493</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftalar boyunca onlara taze su üflemekten</Text><BeginOffset>3444</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3513</BeginOffset><EndOffset>3515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haftalar boyunca onlara taze su üflemekten başka hiçbir şey yapmıyor</Text><BeginOffset>3444</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavrular çıkarken ölüyor</Text><BeginOffset>3516</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>3525</BeginOffset><EndOffset>3533</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölüyor</Text><BeginOffset>3534</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve yavrular çıkarken</Text><BeginOffset>3513</BeginOffset><EndOffset>3533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>3542</BeginOffset><EndOffset>3553</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve yavrular çıkarken ölüyor</Text><BeginOffset>3513</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir ahtapot annesinden tek bir şey öğrenemiyor</Text><BeginOffset>3554</BeginOffset><EndOffset>3603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla hiçbir ahtapot annesinden tek bir şey öğrenemiyor</Text><BeginOffset>3542</BeginOffset><EndOffset>3603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavanoz açmayı, bakıcısının yüzünü tanımayı, hangi borunun yengeçlere çıktığını her biri sıfırdan keşfediyor</Text><BeginOffset>3605</BeginOffset><EndOffset>3713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kavanoz açmayı, bakıcısının yüzünü tanımayı, hangi borunun yengeçlere çıktığını her biri sıfırdan keşfediyor</Text><BeginOffset>3605</BeginOffset><EndOffset>3713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstasyondaki hırsız, o baharın başında bulunduğu koya geri bırakılmış</Text><BeginOffset>3715</BeginOffset><EndOffset>3784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>İstasyondaki hırsız, o baharın başında bulunduğu koya geri bırakılmış</Text><BeginOffset>3715</BeginOffset><EndOffset>3784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışanlar yengeçleri hâlâ her sabah sayıyor</Text><BeginOffset>3786</BeginOffset><EndOffset>3830</EndOffset></Span></Arg2>
  </Relation>
</Document>
