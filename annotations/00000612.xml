<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>98</BeginOffset><EndOffset>101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bankacılıkta geçirdiğim yirmi yılda çok sayıda zengin insanla tanıştım</Text><BeginOffset>26</BeginOffset><EndOffset>96</EndOffset></Span></Arg1>
    <Arg2><Span><Text>servetini en iyi yöneten kişi okuma yazma bilmeyen bir kadındı</Text><BeginOffset>102</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama servetini en iyi yöneten kişi okuma yazma bilmeyen bir kadındı</Text><BeginOffset>98</BeginOffset><EndOffset>164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafta onu bütün portföyüyle birlikte görüyorsunuz: altmış keçi, on iki inek ve üç deve</Text><BeginOffset>166</BeginOffset><EndOffset>260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğrafta onu bütün portföyüyle birlikte görüyorsunuz: altmış keçi, on iki inek ve üç deve</Text><BeginOffset>166</BeginOffset><EndOffset>260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir şaka değil</Text><BeginOffset>262</BeginOffset><EndOffset>279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu bir şaka değil</Text><BeginOffset>262</BeginOffset><EndOffset>279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keçiler hızlı üredikleri ve kolay satıldıkları için onun vadesiz hesabıdır</Text><BeginOffset>281</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>306</BeginOffset><EndOffset>308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Keçiler hızlı üredikleri</Text><BeginOffset>281</BeginOffset><EndOffset>305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolay satıldıkları için</Text><BeginOffset>309</BeginOffset><EndOffset>332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>328</BeginOffset><EndOffset>332</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun vadesiz hesabıdır</Text><BeginOffset>333</BeginOffset><EndOffset>355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hızlı üredikleri ve kolay satıldıkları</Text><BeginOffset>289</BeginOffset><EndOffset>327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Keçiler hızlı üredikleri ve kolay satıldıkları için onun vadesiz hesabıdır</Text><BeginOffset>281</BeginOffset><EndOffset>355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnekler düzenli süt geliri sağlayan tahvillerdir</Text><BeginOffset>357</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>415</BeginOffset><EndOffset>418</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnekler düzenli süt geliri sağlayan tahvillerdir</Text><BeginOffset>357</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Develer</Text><BeginOffset>407</BeginOffset><EndOffset>414</EndOffset></Span><Span><Text>emeklilik fonudur</Text><BeginOffset>419</BeginOffset><EndOffset>436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Develer ise emeklilik fonudur</Text><BeginOffset>407</BeginOffset><EndOffset>436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, riski dağıtmak için hayvanlarının bir kısmını iki yüz kilometre uzaktaki akrabalarına ödünç vermektedir</Text><BeginOffset>438</BeginOffset><EndOffset>544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>456</BeginOffset><EndOffset>460</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanlarının bir kısmını iki yüz kilometre uzaktaki akrabalarına ödünç vermektedir</Text><BeginOffset>461</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>riski dağıtmak</Text><BeginOffset>441</BeginOffset><EndOffset>455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O, riski dağıtmak için hayvanlarının bir kısmını iki yüz kilometre uzaktaki akrabalarına ödünç vermektedir</Text><BeginOffset>438</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim eski meslektaşlarım aynı şeyi yapmak için çok yüksek maaşlar alıyorlar</Text><BeginOffset>546</BeginOffset><EndOffset>622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>589</BeginOffset><EndOffset>593</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok yüksek maaşlar alıyorlar</Text><BeginOffset>594</BeginOffset><EndOffset>622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı şeyi yapmak</Text><BeginOffset>572</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>624</BeginOffset><EndOffset>629</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, riski dağıtmak için hayvanlarının bir kısmını iki yüz kilometre uzaktaki akrabalarına ödünç vermektedir</Text><BeginOffset>438</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun dağıtamadığı tek bir risk var</Text><BeginOffset>630</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>665</BeginOffset><EndOffset>667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat onun dağıtamadığı tek bir risk var</Text><BeginOffset>624</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da kuraklık</Text><BeginOffset>668</BeginOffset><EndOffset>682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bu da kuraklık</Text><BeginOffset>665</BeginOffset><EndOffset>682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmurlar iki mevsim üst üste gelmediğinde, bütün bölgedeki bütün hayvanlar aynı anda zayıflar</Text><BeginOffset>684</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelmediğinde</Text><BeginOffset>714</BeginOffset><EndOffset>726</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bölgedeki bütün hayvanlar aynı anda zayıflar</Text><BeginOffset>728</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmurlar iki mevsim üst üste gelmediğinde</Text><BeginOffset>684</BeginOffset><EndOffset>726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yağmurlar iki mevsim üst üste gelmediğinde, bütün bölgedeki bütün hayvanlar aynı anda zayıflar</Text><BeginOffset>684</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes aynı anda satmaya çalışır, bu nedenle bir ineğin fiyatı bir çuval mısırın fiyatına düşer</Text><BeginOffset>780</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>814</BeginOffset><EndOffset>824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes aynı anda satmaya çalışır</Text><BeginOffset>780</BeginOffset><EndOffset>812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ineğin fiyatı bir çuval mısırın fiyatına düşer</Text><BeginOffset>825</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Herkes aynı anda satmaya çalışır, bu nedenle bir ineğin fiyatı bir çuval mısırın fiyatına düşer</Text><BeginOffset>780</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, her açıdan, bir borsa çöküşüdür</Text><BeginOffset>877</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, her açıdan, bir borsa çöküşüdür</Text><BeginOffset>877</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın buna verdiği cevap genellikle şöyle işlemektedir</Text><BeginOffset>914</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dünyanın buna verdiği cevap genellikle şöyle işlemektedir</Text><BeginOffset>914</BeginOffset><EndOffset>971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce hayvanlar ölür, sonra gazeteciler gelir, sonra da bağış kampanyaları ve toplantılar ve ihaleler başlar</Text><BeginOffset>973</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>994</BeginOffset><EndOffset>999</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce hayvanlar ölür</Text><BeginOffset>973</BeginOffset><EndOffset>992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gazeteciler gelir</Text><BeginOffset>1000</BeginOffset><EndOffset>1017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra da</Text><BeginOffset>1019</BeginOffset><EndOffset>1027</EndOffset></Span></Conn>
    <Arg1><Span><Text>sonra gazeteciler gelir</Text><BeginOffset>994</BeginOffset><EndOffset>1017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bağış kampanyaları ve toplantılar ve ihaleler başlar</Text><BeginOffset>1028</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Önce hayvanlar ölür, sonra gazeteciler gelir, sonra da bağış kampanyaları ve toplantılar ve ihaleler başlar</Text><BeginOffset>973</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yardım kamyonu köye ulaştığında aradan ortalama dokuz ay geçmiş olur</Text><BeginOffset>1082</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ulaştığında</Text><BeginOffset>1106</BeginOffset><EndOffset>1117</EndOffset></Span></Conn>
    <Arg1><Span><Text>aradan ortalama dokuz ay geçmiş olur</Text><BeginOffset>1118</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yardım kamyonu köye ulaştığında</Text><BeginOffset>1082</BeginOffset><EndOffset>1117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk yardım kamyonu köye ulaştığında aradan ortalama dokuz ay geçmiş olur</Text><BeginOffset>1082</BeginOffset><EndOffset>1154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyon insanları hayatta tutar, ancak üç kuşakta biriktirilmiş bir sürüyü geri getirmez</Text><BeginOffset>1156</BeginOffset><EndOffset>1243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1188</BeginOffset><EndOffset>1193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kamyon insanları hayatta tutar</Text><BeginOffset>1156</BeginOffset><EndOffset>1186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç kuşakta biriktirilmiş bir sürüyü geri getirmez</Text><BeginOffset>1194</BeginOffset><EndOffset>1243</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kamyon insanları hayatta tutar, ancak üç kuşakta biriktirilmiş bir sürüyü geri getirmez</Text><BeginOffset>1156</BeginOffset><EndOffset>1243</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim dünyamda bu problemin üç yüz yıllık, son derece sıkıcı bir çözümü vardır: sigorta</Text><BeginOffset>1245</BeginOffset><EndOffset>1332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim dünyamda bu problemin üç yüz yıllık, son derece sıkıcı bir çözümü vardır: sigorta</Text><BeginOffset>1245</BeginOffset><EndOffset>1332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse neden kimse bu kadına bir poliçe satmıyordu</Text><BeginOffset>1334</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1342</BeginOffset><EndOffset>1347</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hesap tutmuyordu</Text><BeginOffset>1387</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyleyse neden kimse bu kadına bir poliçe satmıyordu</Text><BeginOffset>1334</BeginOffset><EndOffset>1385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hesap tutmuyordu</Text><BeginOffset>1387</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölen bir keçiyi doğrulamak için bir eksperin ciple iki gün yol gitmesi gerekir</Text><BeginOffset>1405</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1432</BeginOffset><EndOffset>1436</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir eksperin ciple iki gün yol gitmesi gerekir</Text><BeginOffset>1437</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölen bir keçiyi doğrulamak</Text><BeginOffset>1405</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ölen bir keçiyi doğrulamak için bir eksperin ciple iki gün yol gitmesi gerekir</Text><BeginOffset>1405</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnızca benzin, keçinin değerinin on katıdır</Text><BeginOffset>1485</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>1532</BeginOffset><EndOffset>1538</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölen bir keçiyi doğrulamak için bir eksperin ciple iki gün yol gitmesi gerekir. Yalnızca benzin, keçinin değerinin on katıdır</Text><BeginOffset>1405</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eksper, o keçinin sigortalı keçi mi yoksa komşunun keçisi mi olduğunu asla bilemez</Text><BeginOffset>1539</BeginOffset><EndOffset>1621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1623</BeginOffset><EndOffset>1632</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölen bir keçiyi doğrulamak için bir eksperin ciple iki gün yol gitmesi gerekir. Yalnızca benzin, keçinin değerinin on katıdır. Ayrıca eksper, o keçinin sigortalı keçi mi yoksa komşunun keçisi mi olduğunu asla bilemez</Text><BeginOffset>1405</BeginOffset><EndOffset>1621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz hayvanları saymaktan tamamen vazgeçtik</Text><BeginOffset>1633</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Onun yerine</Text><BeginOffset>1677</BeginOffset><EndOffset>1688</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden biz hayvanları saymaktan tamamen vazgeçtik</Text><BeginOffset>1623</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otu saymaya karar verdik</Text><BeginOffset>1689</BeginOffset><EndOffset>1713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun yerine otu saymaya karar verdik</Text><BeginOffset>1677</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gördüğünüz, aynı otlağın uzaydan çekilmiş iki görüntüsüdür</Text><BeginOffset>1715</BeginOffset><EndOffset>1776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, aynı otlağın uzaydan çekilmiş iki görüntüsüdür</Text><BeginOffset>1715</BeginOffset><EndOffset>1776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soldaki normal bir nisan ayı; sağdaki kuraklıktan hemen önceki nisan</Text><BeginOffset>1778</BeginOffset><EndOffset>1846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Soldaki normal bir nisan ayı</Text><BeginOffset>1778</BeginOffset><EndOffset>1806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağdaki kuraklıktan hemen önceki nisan</Text><BeginOffset>1808</BeginOffset><EndOffset>1846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, aynı otlağın uzaydan çekilmiş iki görüntüsüdür. Soldaki normal bir nisan ayı; sağdaki kuraklıktan hemen önceki nisan</Text><BeginOffset>1715</BeginOffset><EndOffset>1846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydular her on günde bir, yeryüzünün her parçasının ne kadar yeşil olduğunu ölçmekte ve bu bilgiyi ücretsiz olarak yayınlamaktadır</Text><BeginOffset>1848</BeginOffset><EndOffset>1978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1933</BeginOffset><EndOffset>1935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uydular her on günde bir, yeryüzünün her parçasının ne kadar yeşil olduğunu ölçmekte</Text><BeginOffset>1848</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bilgiyi ücretsiz olarak yayınlamaktadır</Text><BeginOffset>1936</BeginOffset><EndOffset>1978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uydular her on günde bir, yeryüzünün her parçasının ne kadar yeşil olduğunu ölçmekte ve bu bilgiyi ücretsiz olarak yayınlamaktadır</Text><BeginOffset>1848</BeginOffset><EndOffset>1978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim sözleşmemiz tek bir cümleden oluşuyor</Text><BeginOffset>1980</BeginOffset><EndOffset>2023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim sözleşmemiz tek bir cümleden oluşuyor</Text><BeginOffset>1980</BeginOffset><EndOffset>2023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bölgenizdeki yeşillik belli bir çizginin altına düşerse, telefonunuza para gelir</Text><BeginOffset>2025</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşerse</Text><BeginOffset>2078</BeginOffset><EndOffset>2085</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonunuza para gelir</Text><BeginOffset>2087</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bölgenizdeki yeşillik belli bir çizginin altına düşerse</Text><BeginOffset>2025</BeginOffset><EndOffset>2085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Eğer bölgenizdeki yeşillik belli bir çizginin altına düşerse, telefonunuza para gelir</Text><BeginOffset>2025</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Form yok, eksper yok, tartışma yok</Text><BeginOffset>2112</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2148</BeginOffset><EndOffset>2150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Form yok, eksper yok, tartışma yok</Text><BeginOffset>2112</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buradaki en önemli şey zamanlamadır</Text><BeginOffset>2151</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve buradaki en önemli şey zamanlamadır</Text><BeginOffset>2148</BeginOffset><EndOffset>2186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ot hayvanlardan yaklaşık üç ay önce ölür, böylece para sürü hâlâ hayattayken ulaşır</Text><BeginOffset>2188</BeginOffset><EndOffset>2271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>2230</BeginOffset><EndOffset>2237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ot hayvanlardan yaklaşık üç ay önce ölür</Text><BeginOffset>2188</BeginOffset><EndOffset>2228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>para sürü hâlâ hayattayken ulaşır</Text><BeginOffset>2238</BeginOffset><EndOffset>2271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hayattayken</Text><BeginOffset>2253</BeginOffset><EndOffset>2264</EndOffset></Span></Conn>
    <Arg1><Span><Text>ulaşır</Text><BeginOffset>2265</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sürü hâlâ hayattayken</Text><BeginOffset>2243</BeginOffset><EndOffset>2264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>böylece para sürü hâlâ hayattayken ulaşır</Text><BeginOffset>2230</BeginOffset><EndOffset>2271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ineği yem ve su satın alarak yaşatmak, yenisini almaktan beş kat daha ucuzdur</Text><BeginOffset>2273</BeginOffset><EndOffset>2354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>2299</BeginOffset><EndOffset>2305</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşatmak, yenisini almaktan beş kat daha ucuzdur</Text><BeginOffset>2306</BeginOffset><EndOffset>2354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ineği yem ve su satın alarak</Text><BeginOffset>2273</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir ineği yem ve su satın alarak yaşatmak, yenisini almaktan beş kat daha ucuzdur</Text><BeginOffset>2273</BeginOffset><EndOffset>2354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kağıt üzerinde mükemmel bir üründü</Text><BeginOffset>2356</BeginOffset><EndOffset>2390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kağıt üzerinde mükemmel bir üründü</Text><BeginOffset>2356</BeginOffset><EndOffset>2390</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıl tam olarak otuz bir tane sattık</Text><BeginOffset>2392</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk yıl tam olarak otuz bir tane sattık</Text><BeginOffset>2392</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendinizi onların yerine koyun</Text><BeginOffset>2433</BeginOffset><EndOffset>2463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kendinizi onların yerine koyun</Text><BeginOffset>2433</BeginOffset><EndOffset>2463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirden gelen kravatlı bir adam sizden para istiyor ve karşılığında gökyüzündeki görünmez bir makinenin otlarınızı izleyeceğini söylüyor</Text><BeginOffset>2465</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2518</BeginOffset><EndOffset>2520</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehirden gelen kravatlı bir adam sizden para istiyor</Text><BeginOffset>2465</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşılığında gökyüzündeki görünmez bir makinenin otlarınızı izleyeceğini söylüyor</Text><BeginOffset>2521</BeginOffset><EndOffset>2602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Şehirden gelen kravatlı bir adam sizden para istiyor ve karşılığında gökyüzündeki görünmez bir makinenin otlarınızı izleyeceğini söylüyor</Text><BeginOffset>2465</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha da kötüsü, makine bazen yanılıyordu</Text><BeginOffset>2617</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Daha da kötüsü, makine bazen yanılıyordu</Text><BeginOffset>2617</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir vadi uzaydan yemyeşil göründüğü için oraya ödeme yapmadık</Text><BeginOffset>2659</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2695</BeginOffset><EndOffset>2699</EndOffset></Span></Conn>
    <Arg1><Span><Text>oraya ödeme yapmadık</Text><BeginOffset>2700</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir vadi uzaydan yemyeşil göründüğü</Text><BeginOffset>2659</BeginOffset><EndOffset>2694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir vadi uzaydan yemyeşil göründüğü için oraya ödeme yapmadık</Text><BeginOffset>2659</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip baktığımızda, o yeşilin hiçbir hayvanın yiyemediği dikenli bir çalı olduğunu gördük</Text><BeginOffset>2722</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Gidip</Text><BeginOffset>2722</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktığımızda</Text><BeginOffset>2728</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip</Text><BeginOffset>2722</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığımızda</Text><BeginOffset>2728</BeginOffset><EndOffset>2740</EndOffset></Span></Conn>
    <Arg1><Span><Text>o yeşilin hiçbir hayvanın yiyemediği dikenli bir çalı olduğunu gördük</Text><BeginOffset>2742</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gidip baktığımızda</Text><BeginOffset>2722</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gidip baktığımızda, o yeşilin hiçbir hayvanın yiyemediği dikenli bir çalı olduğunu gördük</Text><BeginOffset>2722</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çobanlar bunu bize en başta söyleyebilirdi, ama biz sormamıştık</Text><BeginOffset>2813</BeginOffset><EndOffset>2876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2857</BeginOffset><EndOffset>2860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çobanlar bunu bize en başta söyleyebilirdi</Text><BeginOffset>2813</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz sormamıştık</Text><BeginOffset>2861</BeginOffset><EndOffset>2876</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>2878</BeginOffset><EndOffset>2893</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gidip baktığımızda, o yeşilin hiçbir hayvanın yiyemediği dikenli bir çalı olduğunu gördük. Çobanlar bunu bize en başta söyleyebilirdi, ama biz sormamıştık</Text><BeginOffset>2722</BeginOffset><EndOffset>2876</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her haritayı köyün yaşlılarıyla birlikte, bir ağacın altında çiziyoruz</Text><BeginOffset>2894</BeginOffset><EndOffset>2964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2977</BeginOffset><EndOffset>2979</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamandan beri her haritayı köyün yaşlılarıyla birlikte, bir ağacın altında çiziyoruz</Text><BeginOffset>2878</BeginOffset><EndOffset>2964</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Poliçeleri</Text><BeginOffset>2966</BeginOffset><EndOffset>2976</EndOffset></Span><Span><Text>artık kravatlı adamlar değil, yerel süt kooperatifindeki kadınlar satıyor</Text><BeginOffset>2980</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Poliçeleri de artık kravatlı adamlar değil, yerel süt kooperatifindeki kadınlar satıyor</Text><BeginOffset>2966</BeginOffset><EndOffset>3053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar ürünü benim hiçbir zaman yapamayacağım kadar iyi açıklıyorlar</Text><BeginOffset>3055</BeginOffset><EndOffset>3122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onlar ürünü benim hiçbir zaman yapamayacağım kadar iyi açıklıyorlar</Text><BeginOffset>3055</BeginOffset><EndOffset>3122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Prim" ya da "endeks" gibi kelimeleri hiç kullanmıyorlar</Text><BeginOffset>3125</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Prim" ya da "endeks" gibi kelimeleri hiç kullanmıyorlar</Text><BeginOffset>3125</BeginOffset><EndOffset>3180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun, her yıl bir keçi verdiğiniz uzak ve zengin bir amcaya benzediğini söylüyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun, her yıl bir keçi verdiğiniz uzak ve zengin bir amcaya benzediğini söylüyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi yıllarda amcadan hiç haber almazsınız. Kötü yılda kapınıza ilk gelen odur</Text><BeginOffset>3268</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İyi yıllarda amcadan hiç haber almazsınız</Text><BeginOffset>3268</BeginOffset><EndOffset>3309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü yılda kapınıza ilk gelen odur</Text><BeginOffset>3311</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kötü yılda kapınıza ilk gelen odur</Text><BeginOffset>3311</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün yüz kırk bin müşterimiz var</Text><BeginOffset>3347</BeginOffset><EndOffset>3380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bugün yüz kırk bin müşterimiz var</Text><BeginOffset>3347</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son büyük kuraklıkta sigortalı aileler sürülerinin onda birini kaybederken, komşuları neredeyse yarısını kaybetti</Text><BeginOffset>3382</BeginOffset><EndOffset>3495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kaybederken</Text><BeginOffset>3445</BeginOffset><EndOffset>3456</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşuları neredeyse yarısını kaybetti</Text><BeginOffset>3458</BeginOffset><EndOffset>3495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son büyük kuraklıkta sigortalı aileler sürülerinin onda birini kaybederken</Text><BeginOffset>3382</BeginOffset><EndOffset>3456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3497</BeginOffset><EndOffset>3500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son büyük kuraklıkta sigortalı aileler sürülerinin onda birini kaybederken, komşuları neredeyse yarısını kaybetti</Text><BeginOffset>3382</BeginOffset><EndOffset>3495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl şaşırtan, iyi yıllarda olanlardı</Text><BeginOffset>3501</BeginOffset><EndOffset>3543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama beni asıl şaşırtan, iyi yıllarda olanlardı</Text><BeginOffset>3497</BeginOffset><EndOffset>3543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sigorta insanları felaketten korumakla kalmıyor, onların normal günlerdeki kararlarını da değiştiriyor</Text><BeginOffset>3545</BeginOffset><EndOffset>3647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>korumakla kalmıyor</Text><BeginOffset>3574</BeginOffset><EndOffset>3592</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sigorta insanları felaketten</Text><BeginOffset>3545</BeginOffset><EndOffset>3573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların normal günlerdeki kararlarını da değiştiriyor</Text><BeginOffset>3594</BeginOffset><EndOffset>3647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>3649</BeginOffset><EndOffset>3658</EndOffset></Span></Conn>
    <Arg1><Span><Text>onların normal günlerdeki kararlarını da değiştiriyor</Text><BeginOffset>3594</BeginOffset><EndOffset>3647</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu ailelerin kızlarını okulda tutma ihtimali üçte bir daha yüksek</Text><BeginOffset>3660</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bir örnek: bu ailelerin kızlarını okulda tutma ihtimali üçte bir daha yüksek</Text><BeginOffset>3649</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi bir gecede kaybedebileceğinizi düşünüyorsanız, on yıllık planlar yapmazsınız</Text><BeginOffset>3727</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşünüyorsanız</Text><BeginOffset>3767</BeginOffset><EndOffset>3781</EndOffset></Span></Conn>
    <Arg1><Span><Text>on yıllık planlar yapmazsınız</Text><BeginOffset>3783</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi bir gecede kaybedebileceğinizi düşünüyorsanız</Text><BeginOffset>3727</BeginOffset><EndOffset>3781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her şeyi bir gecede kaybedebileceğinizi düşünüyorsanız, on yıllık planlar yapmazsınız</Text><BeginOffset>3727</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yoksulluğu hep paranın yokluğu olarak tanımladık</Text><BeginOffset>3814</BeginOffset><EndOffset>3866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz yoksulluğu hep paranın yokluğu olarak tanımladık</Text><BeginOffset>3814</BeginOffset><EndOffset>3866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben artık onun, büyük ölçüde, hata yapma payının yokluğu olduğuna inanıyorum</Text><BeginOffset>3868</BeginOffset><EndOffset>3944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3946</BeginOffset><EndOffset>3948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben artık onun, büyük ölçüde, hata yapma payının yokluğu olduğuna inanıyorum</Text><BeginOffset>3868</BeginOffset><EndOffset>3944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, benim sıkıcı mesleğimin gerçekten çözebileceği bir şey</Text><BeginOffset>3949</BeginOffset><EndOffset>4007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu, benim sıkıcı mesleğimin gerçekten çözebileceği bir şey</Text><BeginOffset>3946</BeginOffset><EndOffset>4007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>4009</BeginOffset><EndOffset>4020</EndOffset></Span></Arg2>
  </Relation>
</Document>
