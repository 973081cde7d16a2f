<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>132</BeginOffset><EndOffset>134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarasalar günün büyük bölümünü karanlık tüneklerde geçiren</Text><BeginOffset>73</BeginOffset><EndOffset>131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>avlarını yankıyla bulan</Text><BeginOffset>135</BeginOffset><EndOffset>158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>173</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarasalar günün büyük bölümünü karanlık tüneklerde geçiren ve avlarını yankıyla bulan memelilerdir</Text><BeginOffset>73</BeginOffset><EndOffset>171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece aydınlatmasındaki artıştan en çok etkilenmesi beklenen gruplar arasında yer alırlar</Text><BeginOffset>184</BeginOffset><EndOffset>272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>274</BeginOffset><EndOffset>279</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu nedenle gece aydınlatmasındaki artıştan en çok etkilenmesi beklenen gruplar arasında yer alırlar</Text><BeginOffset>173</BeginOffset><EndOffset>272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışığa verilen tepki bütün türlerde aynı değildir</Text><BeginOffset>280</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak ışığa verilen tepki bütün türlerde aynı değildir</Text><BeginOffset>274</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızlı uçan türler lambaların çevresinde biriken böceklerden yararlanırken yavaş uçanlar baykuşlara yakalanmamak için aydınlık alanlardan kaçınır</Text><BeginOffset>330</BeginOffset><EndOffset>474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>yararlanırken</Text><BeginOffset>390</BeginOffset><EndOffset>403</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaş uçanlar baykuşlara yakalanmamak için aydınlık alanlardan kaçınır</Text><BeginOffset>404</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hızlı uçan türler lambaların çevresinde biriken böceklerden yararlanırken</Text><BeginOffset>330</BeginOffset><EndOffset>403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>442</BeginOffset><EndOffset>446</EndOffset></Span></Conn>
    <Arg1><Span><Text>aydınlık alanlardan kaçınır</Text><BeginOffset>447</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baykuşlara yakalanmamak</Text><BeginOffset>418</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hızlı uçan türler lambaların çevresinde biriken böceklerden yararlanırken yavaş uçanlar baykuşlara yakalanmamak için aydınlık alanlardan kaçınır</Text><BeginOffset>330</BeginOffset><EndOffset>474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konuyla ilgili bilgilerimizin çoğu, uzun süredir aydınlatılan Kuzey Avrupa kentlerinden gelmektedir</Text><BeginOffset>476</BeginOffset><EndOffset>575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>638</BeginOffset><EndOffset>641</EndOffset></Span></Conn>
    <Arg1><Span><Text>Konuyla ilgili bilgilerimizin çoğu, uzun süredir aydınlatılan Kuzey Avrupa kentlerinden gelmektedir</Text><BeginOffset>476</BeginOffset><EndOffset>575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tür çeşitliliğinin çok daha yüksek olduğu Akdeniz havzasında</Text><BeginOffset>577</BeginOffset><EndOffset>637</EndOffset></Span><Span><Text>deneysel çalışma yok denecek kadar azdır</Text><BeginOffset>642</BeginOffset><EndOffset>682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Tür çeşitliliğinin çok daha yüksek olduğu Akdeniz havzasında ise deneysel çalışma yok denecek kadar azdır</Text><BeginOffset>577</BeginOffset><EndOffset>682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu araştırmada, daha önce hiç aydınlatılmamış bir vadide ışığın renginin yarasa etkinliğini nasıl değiştirdiği incelenmiştir</Text><BeginOffset>684</BeginOffset><EndOffset>808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu araştırmada, daha önce hiç aydınlatılmamış bir vadide ışığın renginin yarasa etkinliğini nasıl değiştirdiği incelenmiştir</Text><BeginOffset>684</BeginOffset><EndOffset>808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışma, Batı Toroslar'daki Gökçeler Deresi boyunca birbirinden en az bir kilometre uzakta seçilen on iki noktada yürütülmüştür</Text><BeginOffset>810</BeginOffset><EndOffset>937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çalışma, Batı Toroslar'daki Gökçeler Deresi boyunca birbirinden en az bir kilometre uzakta seçilen on iki noktada yürütülmüştür</Text><BeginOffset>810</BeginOffset><EndOffset>937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her noktaya dört metre yüksekliğinde taşınabilir bir direk dikilmiş ve direğe aküyle çalışan bir lamba takılmıştır</Text><BeginOffset>939</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1007</BeginOffset><EndOffset>1009</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her noktaya dört metre yüksekliğinde taşınabilir bir direk dikilmiş</Text><BeginOffset>939</BeginOffset><EndOffset>1006</EndOffset></Span></Arg1>
    <Arg2><Span><Text>direğe aküyle çalışan bir lamba takılmıştır</Text><BeginOffset>1010</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her noktaya dört metre yüksekliğinde taşınabilir bir direk dikilmiş ve direğe aküyle çalışan bir lamba takılmıştır</Text><BeginOffset>939</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Noktalar dörder gece boyunca karanlık bırakılmış, ardından rastgele bir sırayla beyaz, kehribar ve kırmızı ışıkla aydınlatılmıştır</Text><BeginOffset>1055</BeginOffset><EndOffset>1185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>1105</BeginOffset><EndOffset>1113</EndOffset></Span></Conn>
    <Arg1><Span><Text>Noktalar dörder gece boyunca karanlık bırakılmış</Text><BeginOffset>1055</BeginOffset><EndOffset>1103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rastgele bir sırayla beyaz, kehribar ve kırmızı ışıkla aydınlatılmıştır</Text><BeginOffset>1114</BeginOffset><EndOffset>1185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Noktalar dörder gece boyunca karanlık bırakılmış, ardından rastgele bir sırayla beyaz, kehribar ve kırmızı ışıkla aydınlatılmıştır</Text><BeginOffset>1055</BeginOffset><EndOffset>1185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jeneratör, gürültüsü sonuçları etkileyebileceğinden kullanılmamıştır</Text><BeginOffset>1187</BeginOffset><EndOffset>1255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>etkileyebileceğinden</Text><BeginOffset>1218</BeginOffset><EndOffset>1238</EndOffset></Span></Conn>
    <Arg1><Span><Text>kullanılmamıştır</Text><BeginOffset>1239</BeginOffset><EndOffset>1255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gürültüsü sonuçları etkileyebileceğinden</Text><BeginOffset>1198</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Jeneratör, gürültüsü sonuçları etkileyebileceğinden kullanılmamıştır</Text><BeginOffset>1187</BeginOffset><EndOffset>1255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarasa sesleri güneş battıktan yarım saat sonra çalışmaya başlayan otomatik cihazlarla kaydedilmiştir</Text><BeginOffset>1257</BeginOffset><EndOffset>1358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yarım saat sonra</Text><BeginOffset>1288</BeginOffset><EndOffset>1304</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmaya başlayan otomatik cihazlarla kaydedilmiştir</Text><BeginOffset>1305</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>güneş battıktan</Text><BeginOffset>1272</BeginOffset><EndOffset>1287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Yarasa sesleri güneş battıktan yarım saat sonra çalışmaya başlayan otomatik cihazlarla kaydedilmiştir</Text><BeginOffset>1257</BeginOffset><EndOffset>1358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıtlar bir yazılımla sınıflandırılmış, kuşkulu olanlar iki araştırmacı tarafından birbirinden bağımsız olarak yeniden dinlenmiştir</Text><BeginOffset>1360</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kayıtlar bir yazılımla sınıflandırılmış</Text><BeginOffset>1360</BeginOffset><EndOffset>1399</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuşkulu olanlar iki araştırmacı tarafından birbirinden bağımsız olarak yeniden dinlenmiştir</Text><BeginOffset>1401</BeginOffset><EndOffset>1492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1514</BeginOffset><EndOffset>1522</EndOffset></Span></Conn>
    <Arg1><Span><Text>her direğe yapışkan böcek tuzakları da asılmıştır</Text><BeginOffset>1523</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Av bolluğunu ölçmek</Text><BeginOffset>1494</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Yarasa sesleri güneş battıktan yarım saat sonra çalışmaya başlayan otomatik cihazlarla kaydedilmiştir. Kayıtlar bir yazılımla sınıflandırılmış, kuşkulu olanlar iki araştırmacı tarafından birbirinden bağımsız olarak yeniden dinlenmiştir</Text><BeginOffset>1257</BeginOffset><EndOffset>1492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Av bolluğunu ölçmek amacıyla her direğe yapışkan böcek tuzakları da asılmıştır</Text><BeginOffset>1494</BeginOffset><EndOffset>1572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Av bolluğunu ölçmek amacıyla her direğe yapışkan böcek tuzakları da asılmıştır</Text><BeginOffset>1494</BeginOffset><EndOffset>1572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağışlı geceler ile dolunay geceleri değerlendirmeye alınmamıştır</Text><BeginOffset>1574</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yağışlı geceler ile dolunay geceleri değerlendirmeye alınmamıştır</Text><BeginOffset>1574</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki yaz mevsiminde on dört türe ait toplam 61 bin geçiş kaydedilmiştir</Text><BeginOffset>1641</BeginOffset><EndOffset>1711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki yaz mevsiminde on dört türe ait toplam 61 bin geçiş kaydedilmiştir</Text><BeginOffset>1641</BeginOffset><EndOffset>1711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyaz ışık altında toplam etkinlik karanlık gecelerin yaklaşık iki katına çıkmıştır</Text><BeginOffset>1713</BeginOffset><EndOffset>1796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Beyaz ışık altında toplam etkinlik karanlık gecelerin yaklaşık iki katına çıkmıştır</Text><BeginOffset>1713</BeginOffset><EndOffset>1796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bakışta olumlu görünse de bu artış yanıltıcıdır</Text><BeginOffset>1798</BeginOffset><EndOffset>1849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>görünse de</Text><BeginOffset>1817</BeginOffset><EndOffset>1827</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu artış yanıltıcıdır</Text><BeginOffset>1828</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk bakışta olumlu görünse</Text><BeginOffset>1798</BeginOffset><EndOffset>1824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1851</BeginOffset><EndOffset>1856</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu artış yanıltıcıdır</Text><BeginOffset>1828</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tamamına yakını kentlerde de yaygın olan iki cüce yarasa türünden kaynaklanmaktadır</Text><BeginOffset>1857</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="buna karşılık">
    <Conn/>
    <Arg1><Span><Text>çünkü tamamına yakını kentlerde de yaygın olan iki cüce yarasa türünden kaynaklanmaktadır</Text><BeginOffset>1851</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruma önceliği taşıyan nalburunlu yarasaların geçişleri aynı gecelerde yüzde 85 azalmıştır</Text><BeginOffset>1942</BeginOffset><EndOffset>2033</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>2035</BeginOffset><EndOffset>2040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koruma önceliği taşıyan nalburunlu yarasaların geçişleri aynı gecelerde yüzde 85 azalmıştır</Text><BeginOffset>1942</BeginOffset><EndOffset>2033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç noktada bu türler lamba yandığı sürece hiç kaydedilmemiştir</Text><BeginOffset>2041</BeginOffset><EndOffset>2103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>2076</BeginOffset><EndOffset>2082</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç kaydedilmemiştir</Text><BeginOffset>2083</BeginOffset><EndOffset>2103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lamba yandığı</Text><BeginOffset>2062</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Koruma önceliği taşıyan nalburunlu yarasaların geçişleri aynı gecelerde yüzde 85 azalmıştır. Hatta üç noktada bu türler lamba yandığı sürece hiç kaydedilmemiştir</Text><BeginOffset>1942</BeginOffset><EndOffset>2103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kehribar ışığın etkisi daha zayıf olmakla birlikte aynı yöndedir</Text><BeginOffset>2105</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>2147</BeginOffset><EndOffset>2155</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı yöndedir</Text><BeginOffset>2156</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha zayıf olmakla</Text><BeginOffset>2128</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kehribar ışığın etkisi daha zayıf olmakla birlikte aynı yöndedir</Text><BeginOffset>2105</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı ışık ile karanlık arasında hiçbir tür için anlamlı bir fark bulunmamıştır</Text><BeginOffset>2171</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2269</BeginOffset><EndOffset>2271</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beyaz ışık altında toplam etkinlik karanlık gecelerin yaklaşık iki katına çıkmıştır. İlk bakışta olumlu görünse de bu artış yanıltıcıdır, çünkü tamamına yakını kentlerde de yaygın olan iki cüce yarasa türünden kaynaklanmaktadır. Koruma önceliği taşıyan nalburunlu yarasaların geçişleri aynı gecelerde yüzde 85 azalmıştır. Hatta üç noktada bu türler lamba yandığı sürece hiç kaydedilmemiştir. Kehribar ışığın etkisi daha zayıf olmakla birlikte aynı yöndedir. Kırmızı ışık ile karanlık arasında hiçbir tür için anlamlı bir fark bulunmamıştır</Text><BeginOffset>1713</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tuzak verileri</Text><BeginOffset>2254</BeginOffset><EndOffset>2268</EndOffset></Span><Span><Text>bu sıralamayı izlemektedir</Text><BeginOffset>2272</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tuzak verileri de bu sıralamayı izlemektedir</Text><BeginOffset>2254</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıktaki mavi bileşen arttıkça yakalanan güve sayısı yükselmiştir</Text><BeginOffset>2300</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>arttıkça</Text><BeginOffset>2322</BeginOffset><EndOffset>2330</EndOffset></Span></Conn>
    <Arg1><Span><Text>yakalanan güve sayısı yükselmiştir</Text><BeginOffset>2331</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıktaki mavi bileşen arttıkça</Text><BeginOffset>2300</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Işıktaki mavi bileşen arttıkça yakalanan güve sayısı yükselmiştir</Text><BeginOffset>2300</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Termal kamera görüntüleri, kaçınma davranışının ayrıntılarını ortaya koymuştur</Text><BeginOffset>2367</BeginOffset><EndOffset>2445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Termal kamera görüntüleri, kaçınma davranışının ayrıntılarını ortaya koymuştur</Text><BeginOffset>2367</BeginOffset><EndOffset>2445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dere boyunca ilerleyen bireyler ışık konisine yaklaşınca yavaşlamakta ve birkaç tur attıktan sonra ya geri dönmekte ya da yamaçtaki ormana sapmaktadır</Text><BeginOffset>2447</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaşınca</Text><BeginOffset>2493</BeginOffset><EndOffset>2503</EndOffset></Span></Conn>
    <Arg1><Span><Text>yavaşlamakta</Text><BeginOffset>2504</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışık konisine yaklaşınca</Text><BeginOffset>2479</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2517</BeginOffset><EndOffset>2519</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dere boyunca ilerleyen bireyler ışık konisine yaklaşınca yavaşlamakta</Text><BeginOffset>2447</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç tur attıktan sonra ya geri dönmekte ya da yamaçtaki ormana sapmaktadır</Text><BeginOffset>2520</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2540</BeginOffset><EndOffset>2545</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya geri dönmekte ya da yamaçtaki ormana sapmaktadır</Text><BeginOffset>2546</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve birkaç tur attıktan</Text><BeginOffset>2517</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>2546</BeginOffset><EndOffset>2548</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2563</BeginOffset><EndOffset>2568</EndOffset></Span></Conn>
    <Arg1><Span><Text>geri dönmekte</Text><BeginOffset>2549</BeginOffset><EndOffset>2562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yamaçtaki ormana sapmaktadır</Text><BeginOffset>2569</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Dere boyunca ilerleyen bireyler ışık konisine yaklaşınca yavaşlamakta ve birkaç tur attıktan sonra ya geri dönmekte ya da yamaçtaki ormana sapmaktadır</Text><BeginOffset>2447</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanlar görünmez bir duvara çarpmışçasına hep aynı uzaklıkta yön değiştirmektedir</Text><BeginOffset>2599</BeginOffset><EndOffset>2682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>çarpmışçasına</Text><BeginOffset>2629</BeginOffset><EndOffset>2642</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep aynı uzaklıkta yön değiştirmektedir</Text><BeginOffset>2643</BeginOffset><EndOffset>2682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görünmez bir duvara çarpmışçasına</Text><BeginOffset>2609</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2684</BeginOffset><EndOffset>2695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dere boyunca ilerleyen bireyler ışık konisine yaklaşınca yavaşlamakta ve birkaç tur attıktan sonra ya geri dönmekte ya da yamaçtaki ormana sapmaktadır. Hayvanlar görünmez bir duvara çarpmışçasına hep aynı uzaklıkta yön değiştirmektedir</Text><BeginOffset>2447</BeginOffset><EndOffset>2682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir lamba, aydınlattığı birkaç yüz metrekareyi değil, ardındaki bütün beslenme alanını erişilmez kılabilir</Text><BeginOffset>2696</BeginOffset><EndOffset>2806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla tek bir lamba, aydınlattığı birkaç yüz metrekareyi değil, ardındaki bütün beslenme alanını erişilmez kılabilir</Text><BeginOffset>2684</BeginOffset><EndOffset>2806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolun uzaması özellikle emziren dişiler için maliyetlidir</Text><BeginOffset>2808</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>2867</BeginOffset><EndOffset>2871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolun uzaması özellikle emziren dişiler için maliyetlidir</Text><BeginOffset>2808</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bireyler yavrularını beslemek üzere bir gecede birkaç kez tüneğe dönmek zorundadır</Text><BeginOffset>2872</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>2905</BeginOffset><EndOffset>2910</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gecede birkaç kez tüneğe dönmek zorundadır</Text><BeginOffset>2911</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavrularını beslemek</Text><BeginOffset>2884</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zira bu bireyler yavrularını beslemek üzere bir gecede birkaç kez tüneğe dönmek zorundadır</Text><BeginOffset>2867</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyarlı türlerin uzaklaşması iki ayrı mekanizmayla açıklanabilir</Text><BeginOffset>2959</BeginOffset><EndOffset>3023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Duyarlı türlerin uzaklaşması iki ayrı mekanizmayla açıklanabilir</Text><BeginOffset>2959</BeginOffset><EndOffset>3023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu türler ışığın kendisinden rahatsız oluyor olabilir. Ya da lambaya üşüşen cüce yarasalarla rekabete girmekten kaçınıyor olabilirler</Text><BeginOffset>3025</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya da</Text><BeginOffset>3080</BeginOffset><EndOffset>3085</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu türler ışığın kendisinden rahatsız oluyor olabilir</Text><BeginOffset>3025</BeginOffset><EndOffset>3078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lambaya üşüşen cüce yarasalarla rekabete girmekten kaçınıyor olabilirler</Text><BeginOffset>3086</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ya da lambaya üşüşen cüce yarasalarla rekabete girmekten kaçınıyor olabilirler</Text><BeginOffset>3080</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci açıklama doğru olsaydı azalmanın, rakiplerin kalabalıklaştığı saatlerde başlaması gerekirdi</Text><BeginOffset>3160</BeginOffset><EndOffset>3258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>3182</BeginOffset><EndOffset>3189</EndOffset></Span></Conn>
    <Arg1><Span><Text>azalmanın, rakiplerin kalabalıklaştığı saatlerde başlaması gerekirdi</Text><BeginOffset>3190</BeginOffset><EndOffset>3258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci açıklama doğru olsaydı</Text><BeginOffset>3160</BeginOffset><EndOffset>3189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3260</BeginOffset><EndOffset>3264</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkinci açıklama doğru olsaydı azalmanın, rakiplerin kalabalıklaştığı saatlerde başlaması gerekirdi</Text><BeginOffset>3160</BeginOffset><EndOffset>3258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçişler lamba yanar yanmaz, ortada henüz tek bir cüce yarasa yokken kesilmiştir</Text><BeginOffset>3265</BeginOffset><EndOffset>3345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yanar yanmaz</Text><BeginOffset>3280</BeginOffset><EndOffset>3292</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesilmiştir</Text><BeginOffset>3334</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lamba yanar yanmaz</Text><BeginOffset>3274</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yokken</Text><BeginOffset>3327</BeginOffset><EndOffset>3333</EndOffset></Span></Conn>
    <Arg1><Span><Text>kesilmiştir</Text><BeginOffset>3334</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada henüz tek bir cüce yarasa yokken</Text><BeginOffset>3294</BeginOffset><EndOffset>3333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Oysa geçişler lamba yanar yanmaz, ortada henüz tek bir cüce yarasa yokken kesilmiştir</Text><BeginOffset>3260</BeginOffset><EndOffset>3345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gözlem birinci açıklamayı desteklemektedir</Text><BeginOffset>3347</BeginOffset><EndOffset>3392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>3394</BeginOffset><EndOffset>3404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu gözlem birinci açıklamayı desteklemektedir</Text><BeginOffset>3347</BeginOffset><EndOffset>3392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deneyimiz kısa süreli olduğu için hayvanların zamanla ışığa alışıp alışmadığı sorusunu yanıtlayamamaktadır</Text><BeginOffset>3405</BeginOffset><EndOffset>3511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3434</BeginOffset><EndOffset>3438</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanların zamanla ışığa alışıp alışmadığı sorusunu yanıtlayamamaktadır</Text><BeginOffset>3439</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kısa süreli olduğu</Text><BeginOffset>3415</BeginOffset><EndOffset>3433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg1-as-goal" type="ALTLEX">
    <Conn><Span><Text>Bunun için</Text><BeginOffset>3513</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanların zamanla ışığa alışıp alışmadığı sorusunu yanıtlayamamaktadır</Text><BeginOffset>3439</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı noktaların birkaç üreme mevsimi boyunca izlenmesi gerekmektedir</Text><BeginOffset>3524</BeginOffset><EndOffset>3592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun için aynı noktaların birkaç üreme mevsimi boyunca izlenmesi gerekmektedir</Text><BeginOffset>3513</BeginOffset><EndOffset>3592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son yıllarda pek çok belediye, dere kenarlarını yürüyüş yoluna dönüştürerek sabaha kadar beyaz ışıkla aydınlatmaktadır</Text><BeginOffset>3594</BeginOffset><EndOffset>3712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüştürerek</Text><BeginOffset>3657</BeginOffset><EndOffset>3669</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabaha kadar beyaz ışıkla aydınlatmaktadır</Text><BeginOffset>3670</BeginOffset><EndOffset>3712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dere kenarlarını yürüyüş yoluna dönüştürerek</Text><BeginOffset>3625</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Son yıllarda pek çok belediye, dere kenarlarını yürüyüş yoluna dönüştürerek sabaha kadar beyaz ışıkla aydınlatmaktadır</Text><BeginOffset>3594</BeginOffset><EndOffset>3712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulgularımız, bu uygulamanın bitki örtüsüne hiç dokunulmasa bile yaşam alanlarını parçaladığını göstermektedir</Text><BeginOffset>3714</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>dokunulmasa bile</Text><BeginOffset>3762</BeginOffset><EndOffset>3778</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşam alanlarını parçaladığını göstermektedir</Text><BeginOffset>3779</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bitki örtüsüne hiç dokunulmasa</Text><BeginOffset>3743</BeginOffset><EndOffset>3773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Bulgularımız, bu uygulamanın bitki örtüsüne hiç dokunulmasa bile yaşam alanlarını parçaladığını göstermektedir</Text><BeginOffset>3714</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aydınlatmadan vazgeçilemiyorsa uzun dalga boylu lambalar seçilmeli ve ışık su yüzeyine düşmeyecek biçimde perdelenmelidir</Text><BeginOffset>3826</BeginOffset><EndOffset>3947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>vazgeçilemiyorsa</Text><BeginOffset>3840</BeginOffset><EndOffset>3856</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun dalga boylu lambalar seçilmeli ve ışık su yüzeyine düşmeyecek biçimde perdelenmelidir</Text><BeginOffset>3857</BeginOffset><EndOffset>3947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aydınlatmadan vazgeçilemiyorsa</Text><BeginOffset>3826</BeginOffset><EndOffset>3856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3893</BeginOffset><EndOffset>3895</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun dalga boylu lambalar seçilmeli</Text><BeginOffset>3857</BeginOffset><EndOffset>3892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışık su yüzeyine düşmeyecek biçimde perdelenmelidir</Text><BeginOffset>3896</BeginOffset><EndOffset>3947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3999</BeginOffset><EndOffset>4001</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aydınlatmadan vazgeçilemiyorsa uzun dalga boylu lambalar seçilmeli ve ışık su yüzeyine düşmeyecek biçimde perdelenmelidir</Text><BeginOffset>3826</BeginOffset><EndOffset>3947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyılardan birinin bütünüyle karanlık bırakılması</Text><BeginOffset>3949</BeginOffset><EndOffset>3998</EndOffset></Span><Span><Text>etkili bir seçenektir</Text><BeginOffset>4002</BeginOffset><EndOffset>4023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>4025</BeginOffset><EndOffset>4035</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıyılardan birinin bütünüyle karanlık bırakılması da etkili bir seçenektir</Text><BeginOffset>3949</BeginOffset><EndOffset>4023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hem yayaların güvenliği sağlanacak hem de yarasalar için kesintisiz bir geçit korunacaktır</Text><BeginOffset>4036</BeginOffset><EndOffset>4126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>4036</BeginOffset><EndOffset>4039</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>4071</BeginOffset><EndOffset>4077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylelikle</Text><BeginOffset>4025</BeginOffset><EndOffset>4035</EndOffset></Span><Span><Text>yayaların güvenliği sağlanacak</Text><BeginOffset>4040</BeginOffset><EndOffset>4070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yarasalar için kesintisiz bir geçit korunacaktır</Text><BeginOffset>4078</BeginOffset><EndOffset>4126</EndOffset></Span></Arg2>
  </Relation>
</Document>
