<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tanıtıp</Text><BeginOffset>103</BeginOffset><EndOffset>110</EndOffset></Span></Conn>
    <Arg1><Span><Text>sahte bir telefon uygulaması üzerinden para topladıkları öne sürülen kişilere yönelik yedi ilde düzenlenen operasyonda 34 şüpheli gözaltına alındı</Text><BeginOffset>111</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendilerini borsa danışmanı olarak tanıtıp</Text><BeginOffset>68</BeginOffset><EndOffset>110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Kendilerini borsa danışmanı olarak tanıtıp sahte bir telefon uygulaması üzerinden para topladıkları öne sürülen kişilere yönelik yedi ilde düzenlenen operasyonda 34 şüpheli gözaltına alındı</Text><BeginOffset>68</BeginOffset><EndOffset>257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emniyetteki işlemleri tamamlandıktan sonra adliyeye sevk edilen şüphelilerden 21'i tutuklandı, 13'ü ise adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>259</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>296</BeginOffset><EndOffset>301</EndOffset></Span></Conn>
    <Arg1><Span><Text>adliyeye sevk edilen şüphelilerden 21'i tutuklandı</Text><BeginOffset>302</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emniyetteki işlemleri tamamlandıktan</Text><BeginOffset>259</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>359</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>adliyeye sevk edilen şüphelilerden 21'i tutuklandı</Text><BeginOffset>302</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>13'ü</Text><BeginOffset>354</BeginOffset><EndOffset>358</EndOffset></Span><Span><Text>adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>363</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Emniyetteki işlemleri tamamlandıktan sonra adliyeye sevk edilen şüphelilerden 21'i tutuklandı, 13'ü ise adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>259</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şebekenin on sekiz ayda yaklaşık 900 kişiden 740 milyon lira topladığı belirlendi</Text><BeginOffset>404</BeginOffset><EndOffset>485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şebekenin on sekiz ayda yaklaşık 900 kişiden 740 milyon lira topladığı belirlendi</Text><BeginOffset>404</BeginOffset><EndOffset>485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağdurlar arasında emekliler ve ev kadınlarının yanı sıra iki banka müdürü de bulunuyor</Text><BeginOffset>487</BeginOffset><EndOffset>574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mağdurlar arasında emekliler ve ev kadınlarının yanı sıra iki banka müdürü de bulunuyor</Text><BeginOffset>487</BeginOffset><EndOffset>574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başsavcılıktan yapılan açıklamaya göre soruşturma, emekli bir hemşirenin geçen şubatta karakola başvurmasıyla başladı</Text><BeginOffset>576</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Başsavcılıktan yapılan açıklamaya göre soruşturma, emekli bir hemşirenin geçen şubatta karakola başvurmasıyla başladı</Text><BeginOffset>576</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siber suçlarla mücadele ekipleri, paranın izini sürerek üniversite öğrencileri adına açılmış 260 banka hesabına ulaştı</Text><BeginOffset>695</BeginOffset><EndOffset>813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sürerek</Text><BeginOffset>743</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>üniversite öğrencileri adına açılmış 260 banka hesabına ulaştı</Text><BeginOffset>751</BeginOffset><EndOffset>813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paranın izini sürerek</Text><BeginOffset>729</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siber suçlarla mücadele ekipleri, paranın izini sürerek üniversite öğrencileri adına açılmış 260 banka hesabına ulaştı</Text><BeginOffset>695</BeginOffset><EndOffset>813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrencilerin hesaplarını aylık birkaç bin lira karşılığında kiraladığı ve çoğunun ne için kullanıldığını sormadığı anlaşıldı</Text><BeginOffset>815</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>886</BeginOffset><EndOffset>888</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öğrencilerin hesaplarını aylık birkaç bin lira karşılığında kiraladığı</Text><BeginOffset>815</BeginOffset><EndOffset>885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğunun ne için kullanıldığını sormadığı</Text><BeginOffset>889</BeginOffset><EndOffset>929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öğrencilerin hesaplarını aylık birkaç bin lira karşılığında kiraladığı ve çoğunun ne için kullanıldığını sormadığı anlaşıldı</Text><BeginOffset>815</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesaplara yatan tutarlar, bankaların dikkatini çekmemek için küçük parçalara bölünüyor, ardından kripto paraya çevrilip yurt dışına aktarılıyordu</Text><BeginOffset>941</BeginOffset><EndOffset>1086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>997</BeginOffset><EndOffset>1001</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük parçalara bölünüyor</Text><BeginOffset>1002</BeginOffset><EndOffset>1027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankaların dikkatini çekmemek</Text><BeginOffset>967</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>1029</BeginOffset><EndOffset>1037</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük parçalara bölünüyor</Text><BeginOffset>1002</BeginOffset><EndOffset>1027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kripto paraya çevrilip yurt dışına aktarılıyordu</Text><BeginOffset>1038</BeginOffset><EndOffset>1086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çevrilip</Text><BeginOffset>1052</BeginOffset><EndOffset>1060</EndOffset></Span></Conn>
    <Arg1><Span><Text>yurt dışına aktarılıyordu</Text><BeginOffset>1061</BeginOffset><EndOffset>1086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından kripto paraya çevrilip</Text><BeginOffset>1029</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hesaplara yatan tutarlar, bankaların dikkatini çekmemek için küçük parçalara bölünüyor, ardından kripto paraya çevrilip yurt dışına aktarılıyordu</Text><BeginOffset>941</BeginOffset><EndOffset>1086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekipler sekiz ay boyunca şüphelileri adım adım izledi</Text><BeginOffset>1088</BeginOffset><EndOffset>1141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Ekipler sekiz ay boyunca şüphelileri adım adım izledi</Text><BeginOffset>1088</BeginOffset><EndOffset>1141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elebaşı olduğu değerlendirilen K.D.'nin uçak bileti aldığı öğrenilince operasyon bir hafta öne çekildi</Text><BeginOffset>1143</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>öğrenilince</Text><BeginOffset>1202</BeginOffset><EndOffset>1213</EndOffset></Span></Conn>
    <Arg1><Span><Text>operasyon bir hafta öne çekildi</Text><BeginOffset>1214</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elebaşı olduğu değerlendirilen K.D.'nin uçak bileti aldığı öğrenilince</Text><BeginOffset>1143</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Başsavcılıktan yapılan açıklamaya göre soruşturma, emekli bir hemşirenin geçen şubatta karakola başvurmasıyla başladı. Siber suçlarla mücadele ekipleri, paranın izini sürerek üniversite öğrencileri adına açılmış 260 banka hesabına ulaştı. Öğrencilerin hesaplarını aylık birkaç bin lira karşılığında kiraladığı ve çoğunun ne için kullanıldığını sormadığı anlaşıldı. Hesaplara yatan tutarlar, bankaların dikkatini çekmemek için küçük parçalara bölünüyor, ardından kripto paraya çevrilip yurt dışına aktarılıyordu. Ekipler sekiz ay boyunca şüphelileri adım adım izledi. Elebaşı olduğu değerlendirilen K.D.'nin uçak bileti aldığı öğrenilince operasyon bir hafta öne çekildi</Text><BeginOffset>576</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şebekenin çalışma yöntemi de soruşturma dosyasında ayrıntılarıyla yer aldı</Text><BeginOffset>1247</BeginOffset><EndOffset>1321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="ALTLEX">
    <Conn><Span><Text>Buna göre</Text><BeginOffset>1323</BeginOffset><EndOffset>1332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şebekenin çalışma yöntemi de soruşturma dosyasında ayrıntılarıyla yer aldı</Text><BeginOffset>1247</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şüpheliler, sosyal medyada verdikleri ilanlarla ulaştıkları kişileri kalabalık bir yazışma grubuna ekliyordu</Text><BeginOffset>1333</BeginOffset><EndOffset>1441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Buna göre şüpheliler, sosyal medyada verdikleri ilanlarla ulaştıkları kişileri kalabalık bir yazışma grubuna ekliyordu</Text><BeginOffset>1323</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grupta her gün kazanç ekranlarını paylaşan yüzlerce üye vardı</Text><BeginOffset>1443</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1506</BeginOffset><EndOffset>1513</EndOffset></Span></Conn>
    <Arg1><Span><Text>Grupta her gün kazanç ekranlarını paylaşan yüzlerce üye vardı</Text><BeginOffset>1443</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu hesapların tamamını aynı odada oturan altı kişi yönetiyordu</Text><BeginOffset>1514</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Aslında bu hesapların tamamını aynı odada oturan altı kişi yönetiyordu</Text><BeginOffset>1506</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağdur ilk yatırdığı küçük tutarı geri istediğinde para, kârıyla birlikte aynı gün ödeniyordu</Text><BeginOffset>1578</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>istediğinde</Text><BeginOffset>1617</BeginOffset><EndOffset>1628</EndOffset></Span></Conn>
    <Arg1><Span><Text>para, kârıyla birlikte aynı gün ödeniyordu</Text><BeginOffset>1629</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağdur ilk yatırdığı küçük tutarı geri istediğinde</Text><BeginOffset>1578</BeginOffset><EndOffset>1628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>1673</BeginOffset><EndOffset>1682</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mağdur ilk yatırdığı küçük tutarı geri istediğinde para, kârıyla birlikte aynı gün ödeniyordu</Text><BeginOffset>1578</BeginOffset><EndOffset>1671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güveni kazanılan kişi, bütün birikimini yatırmaya hatta kredi çekmeye ikna ediliyordu</Text><BeginOffset>1683</BeginOffset><EndOffset>1768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>1733</BeginOffset><EndOffset>1738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede güveni kazanılan kişi, bütün birikimini yatırmaya</Text><BeginOffset>1673</BeginOffset><EndOffset>1732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kredi çekmeye</Text><BeginOffset>1739</BeginOffset><EndOffset>1752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Bu sayede güveni kazanılan kişi, bütün birikimini yatırmaya hatta kredi çekmeye ikna ediliyordu</Text><BeginOffset>1673</BeginOffset><EndOffset>1768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uygulamadaki grafikler sürekli yükseliyordu, oysa ortada alınmış tek bir hisse senedi yoktu</Text><BeginOffset>1770</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>oysa</Text><BeginOffset>1815</BeginOffset><EndOffset>1819</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uygulamadaki grafikler sürekli yükseliyordu</Text><BeginOffset>1770</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada alınmış tek bir hisse senedi yoktu</Text><BeginOffset>1820</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uygulamadaki grafikler sürekli yükseliyordu, oysa ortada alınmış tek bir hisse senedi yoktu</Text><BeginOffset>1770</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dairesini satarak parasını şebekeye kaptıran 61 yaşındaki N.Ş., danışmanının kendisini her sabah arayıp hatırını sorduğunu belirterek, "Bana anne diyordu</Text><BeginOffset>1863</BeginOffset><EndOffset>2016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>satarak</Text><BeginOffset>1873</BeginOffset><EndOffset>1880</EndOffset></Span></Conn>
    <Arg1><Span><Text>parasını şebekeye kaptıran 61 yaşındaki N.Ş., danışmanının kendisini her sabah arayıp</Text><BeginOffset>1881</BeginOffset><EndOffset>1966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dairesini satarak</Text><BeginOffset>1863</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>1960</BeginOffset><EndOffset>1966</EndOffset></Span></Conn>
    <Arg1><Span><Text>hatırını sorduğunu</Text><BeginOffset>1967</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisini her sabah arayıp</Text><BeginOffset>1940</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>1986</BeginOffset><EndOffset>1996</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana anne diyordu. Ameliyat olduğumda hastaneye çiçek gönderdi. Kızım defalarca uyardı ama ben onu kıskançlıkla suçladım. Paramı çekmek isteyince önce vergisini yatırmam gerektiğini söylediler. Onu da borç alıp yatırdım. Ertesi sabah uygulama açılmadı. Utancımdan iki ay kimseye bir şey söyleyemedim" dedi</Text><BeginOffset>1999</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>danışmanının kendisini her sabah arayıp hatırını sorduğunu belirterek</Text><BeginOffset>1927</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bana anne diyordu</Text><BeginOffset>1999</BeginOffset><EndOffset>2016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ameliyat olduğumda hastaneye çiçek gönderdi</Text><BeginOffset>2018</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğumda</Text><BeginOffset>2027</BeginOffset><EndOffset>2036</EndOffset></Span></Conn>
    <Arg1><Span><Text>hastaneye çiçek gönderdi</Text><BeginOffset>2037</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ameliyat olduğumda</Text><BeginOffset>2018</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Ameliyat olduğumda hastaneye çiçek gönderdi</Text><BeginOffset>2018</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım defalarca uyardı ama ben onu kıskançlıkla suçladım</Text><BeginOffset>2063</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2086</BeginOffset><EndOffset>2089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kızım defalarca uyardı</Text><BeginOffset>2063</BeginOffset><EndOffset>2085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onu kıskançlıkla suçladım</Text><BeginOffset>2090</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kızım defalarca uyardı ama ben onu kıskançlıkla suçladım</Text><BeginOffset>2063</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paramı çekmek isteyince önce vergisini yatırmam gerektiğini söylediler</Text><BeginOffset>2121</BeginOffset><EndOffset>2191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>isteyince</Text><BeginOffset>2135</BeginOffset><EndOffset>2144</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce vergisini yatırmam gerektiğini söylediler</Text><BeginOffset>2145</BeginOffset><EndOffset>2191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paramı çekmek isteyince</Text><BeginOffset>2121</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2197</BeginOffset><EndOffset>2199</EndOffset></Span></Conn>
    <Arg1><Span><Text>Paramı çekmek isteyince önce vergisini yatırmam gerektiğini söylediler</Text><BeginOffset>2121</BeginOffset><EndOffset>2191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu</Text><BeginOffset>2193</BeginOffset><EndOffset>2196</EndOffset></Span><Span><Text>borç alıp yatırdım</Text><BeginOffset>2200</BeginOffset><EndOffset>2218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2205</BeginOffset><EndOffset>2209</EndOffset></Span></Conn>
    <Arg1><Span><Text>yatırdım</Text><BeginOffset>2210</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu da borç alıp</Text><BeginOffset>2193</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Onu da borç alıp yatırdım</Text><BeginOffset>2193</BeginOffset><EndOffset>2218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah uygulama açılmadı</Text><BeginOffset>2220</BeginOffset><EndOffset>2250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah uygulama açılmadı</Text><BeginOffset>2220</BeginOffset><EndOffset>2250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Utancımdan iki ay kimseye bir şey söyleyemedim" dedi</Text><BeginOffset>2252</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Utancımdan iki ay kimseye bir şey söyleyemedim" dedi</Text><BeginOffset>2252</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şebekenin çağrı merkezi olarak kullandığı plaza katında yapılan aramada 410 cep telefonu, çok sayıda sahte kimlik ve çalışanlar için hazırlanmış kırk sayfalık bir konuşma kılavuzu ele geçirildi</Text><BeginOffset>2306</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şebekenin çağrı merkezi olarak kullandığı plaza katında yapılan aramada 410 cep telefonu, çok sayıda sahte kimlik ve çalışanlar için hazırlanmış kırk sayfalık bir konuşma kılavuzu ele geçirildi</Text><BeginOffset>2306</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kılavuzda, kuşkulanan müşteriye ısrar edilmemesi, aksine kontenjanın dolduğunun söylenmesi öğütleniyor</Text><BeginOffset>2501</BeginOffset><EndOffset>2603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>aksine</Text><BeginOffset>2551</BeginOffset><EndOffset>2557</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kılavuzda, kuşkulanan müşteriye ısrar edilmemesi</Text><BeginOffset>2501</BeginOffset><EndOffset>2549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kontenjanın dolduğunun söylenmesi</Text><BeginOffset>2558</BeginOffset><EndOffset>2591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kılavuzda, kuşkulanan müşteriye ısrar edilmemesi, aksine kontenjanın dolduğunun söylenmesi öğütleniyor</Text><BeginOffset>2501</BeginOffset><EndOffset>2603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havalimanında uçağa binmek üzereyken yakalanan K.D., ifadesinde yalnızca yazılım hizmeti verdiğini ve müşterilerinin ne iş yaptığını bilmediğini ileri sürdü</Text><BeginOffset>2605</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzereyken</Text><BeginOffset>2632</BeginOffset><EndOffset>2641</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakalanan K.D., ifadesinde yalnızca yazılım hizmeti verdiğini</Text><BeginOffset>2642</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havalimanında uçağa binmek üzereyken</Text><BeginOffset>2605</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2704</BeginOffset><EndOffset>2706</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakalanan K.D., ifadesinde yalnızca yazılım hizmeti verdiğini</Text><BeginOffset>2642</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterilerinin ne iş yaptığını bilmediğini</Text><BeginOffset>2707</BeginOffset><EndOffset>2749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2763</BeginOffset><EndOffset>2768</EndOffset></Span></Conn>
    <Arg1><Span><Text>Havalimanında uçağa binmek üzereyken yakalanan K.D., ifadesinde yalnızca yazılım hizmeti verdiğini ve müşterilerinin ne iş yaptığını bilmediğini ileri sürdü</Text><BeginOffset>2605</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>etkin pişmanlıktan yararlanmak isteyen iki çalışan, bütün talimatları ondan aldıklarını anlattı</Text><BeginOffset>2769</BeginOffset><EndOffset>2864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Ancak etkin pişmanlıktan yararlanmak isteyen iki çalışan, bütün talimatları ondan aldıklarını anlattı</Text><BeginOffset>2763</BeginOffset><EndOffset>2864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sulh ceza hâkimliği, şüphelilere ait 19 taşınmaz ile 27 lüks otomobile el konulmasına karar verdi</Text><BeginOffset>2866</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Sulh ceza hâkimliği, şüphelilere ait 19 taşınmaz ile 27 lüks otomobile el konulmasına karar verdi</Text><BeginOffset>2866</BeginOffset><EndOffset>2963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağdurların bir bölümünü temsil eden avukat Pelin Karacaoğlu, el konulan malların zararın beşte birini bile karşılamadığına dikkati çekti</Text><BeginOffset>2965</BeginOffset><EndOffset>3102</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mağdurların bir bölümünü temsil eden avukat Pelin Karacaoğlu, el konulan malların zararın beşte birini bile karşılamadığına dikkati çekti</Text><BeginOffset>2965</BeginOffset><EndOffset>3102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tür dosyalarda ilk saatlerin belirleyici olduğunu vurgulayan Karacaoğlu, "Bankaya aynı gün haber verilirse hesap dondurulabiliyor</Text><BeginOffset>3104</BeginOffset><EndOffset>3236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verilirse</Text><BeginOffset>3204</BeginOffset><EndOffset>3213</EndOffset></Span></Conn>
    <Arg1><Span><Text>hesap dondurulabiliyor</Text><BeginOffset>3214</BeginOffset><EndOffset>3236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaya aynı gün haber verilirse</Text><BeginOffset>3181</BeginOffset><EndOffset>3213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bankaya aynı gün haber verilirse hesap dondurulabiliyor</Text><BeginOffset>3181</BeginOffset><EndOffset>3236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para bir kez sınırı geçtikten sonra yapılabilecek pek bir şey kalmıyor</Text><BeginOffset>3238</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3268</BeginOffset><EndOffset>3273</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapılabilecek pek bir şey kalmıyor</Text><BeginOffset>3274</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para bir kez sınırı geçtikten</Text><BeginOffset>3238</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>3310</BeginOffset><EndOffset>3316</EndOffset></Span></Conn>
    <Arg1><Span><Text>Para bir kez sınırı geçtikten sonra yapılabilecek pek bir şey kalmıyor</Text><BeginOffset>3238</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mağdurları arayıp paralarını kurtarma vaadiyle masraf isteyenler türedi</Text><BeginOffset>3317</BeginOffset><EndOffset>3388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>3328</BeginOffset><EndOffset>3334</EndOffset></Span></Conn>
    <Arg1><Span><Text>paralarını kurtarma vaadiyle masraf isteyenler türedi</Text><BeginOffset>3335</BeginOffset><EndOffset>3388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir de mağdurları arayıp</Text><BeginOffset>3310</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bir de mağdurları arayıp paralarını kurtarma vaadiyle masraf isteyenler türedi</Text><BeginOffset>3310</BeginOffset><EndOffset>3388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar ikinci kez dolandırılıyor, hem de çoğu zaman aynı kişiler tarafından dolandırılıyor" ifadelerini kullandı</Text><BeginOffset>3390</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3426</BeginOffset><EndOffset>3432</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar ikinci kez dolandırılıyor</Text><BeginOffset>3390</BeginOffset><EndOffset>3424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoğu zaman aynı kişiler tarafından dolandırılıyor" ifadelerini kullandı</Text><BeginOffset>3433</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnsanlar ikinci kez dolandırılıyor, hem de çoğu zaman aynı kişiler tarafından dolandırılıyor" ifadelerini kullandı</Text><BeginOffset>3390</BeginOffset><EndOffset>3504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emniyet yetkilileri, vatandaşlardan yatırım yapmadan önce şirketin faaliyet iznini resmî listelerden kontrol etmelerini ve şahıs hesaplarına kesinlikle para göndermemelerini istedi</Text><BeginOffset>3506</BeginOffset><EndOffset>3686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3559</BeginOffset><EndOffset>3563</EndOffset></Span></Conn>
    <Arg1><Span><Text>şirketin faaliyet iznini resmî listelerden kontrol etmelerini</Text><BeginOffset>3564</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vatandaşlardan yatırım yapmadan</Text><BeginOffset>3527</BeginOffset><EndOffset>3558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3626</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>şirketin faaliyet iznini resmî listelerden kontrol etmelerini</Text><BeginOffset>3564</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şahıs hesaplarına kesinlikle para göndermemelerini</Text><BeginOffset>3629</BeginOffset><EndOffset>3679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Emniyet yetkilileri, vatandaşlardan yatırım yapmadan önce şirketin faaliyet iznini resmî listelerden kontrol etmelerini ve şahıs hesaplarına kesinlikle para göndermemelerini istedi</Text><BeginOffset>3506</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hesabını başkasına kullandıranların da suça ortak sayıldığı hatırlatıldı</Text><BeginOffset>3688</BeginOffset><EndOffset>3760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hesabını başkasına kullandıranların da suça ortak sayıldığı hatırlatıldı</Text><BeginOffset>3688</BeginOffset><EndOffset>3760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yurt dışında olduğu tespit edilen dört şüphelinin yakalanması için çalışmalar sürüyor</Text><BeginOffset>3762</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3824</BeginOffset><EndOffset>3828</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmalar sürüyor</Text><BeginOffset>3829</BeginOffset><EndOffset>3847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yurt dışında olduğu tespit edilen dört şüphelinin yakalanması</Text><BeginOffset>3762</BeginOffset><EndOffset>3823</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yurt dışında olduğu tespit edilen dört şüphelinin yakalanması için çalışmalar sürüyor</Text><BeginOffset>3762</BeginOffset><EndOffset>3847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başsavcılık, el konulan telefonların incelenmesiyle mağdur sayısının artabileceğini bildirdi</Text><BeginOffset>3849</BeginOffset><EndOffset>3941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Başsavcılık, el konulan telefonların incelenmesiyle mağdur sayısının artabileceğini bildirdi</Text><BeginOffset>3849</BeginOffset><EndOffset>3941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rehberlerde kayıtlı 3 bine yakın kişiye tek tek ulaşılması planlanıyor</Text><BeginOffset>3943</BeginOffset><EndOffset>4013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Rehberlerde kayıtlı 3 bine yakın kişiye tek tek ulaşılması planlanıyor</Text><BeginOffset>3943</BeginOffset><EndOffset>4013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İddianamenin yaz aylarında tamamlanması bekleniyor</Text><BeginOffset>4015</BeginOffset><EndOffset>4065</EndOffset></Span></Arg2>
  </Relation>
</Document>
