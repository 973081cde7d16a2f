<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Balkanlar üzerinden gelen soğuk ve yağışlı hava, Batı Karadeniz'in iç kesimlerinde hayatı durma noktasına getirdi</Text><BeginOffset>52</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazar akşamı yağmur şeklinde başlayan ve gece yarısından sonra kara dönen yağış, otuz saat boyunca aralıksız sürdü</Text><BeginOffset>167</BeginOffset><EndOffset>281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>205</BeginOffset><EndOffset>207</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pazar akşamı yağmur şeklinde başlayan</Text><BeginOffset>167</BeginOffset><EndOffset>204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece yarısından sonra kara dönen</Text><BeginOffset>208</BeginOffset><EndOffset>240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Pazar akşamı yağmur şeklinde başlayan ve gece yarısından sonra kara dönen yağış, otuz saat boyunca aralıksız sürdü</Text><BeginOffset>167</BeginOffset><EndOffset>281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar kalınlığı ilçe merkezlerinde 45 santimetreye ulaştı, yüksek kesimlerde ise bir buçuk metreyi aştı</Text><BeginOffset>283</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>358</BeginOffset><EndOffset>361</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kar kalınlığı ilçe merkezlerinde 45 santimetreye ulaştı</Text><BeginOffset>283</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüksek kesimlerde</Text><BeginOffset>340</BeginOffset><EndOffset>357</EndOffset></Span><Span><Text>bir buçuk metreyi aştı</Text><BeginOffset>362</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kar kalınlığı ilçe merkezlerinde 45 santimetreye ulaştı, yüksek kesimlerde ise bir buçuk metreyi aştı</Text><BeginOffset>283</BeginOffset><EndOffset>384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bölge genelinde 212 köyle kara yolu bağlantısı kesildi</Text><BeginOffset>386</BeginOffset><EndOffset>440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bölge genelinde 212 köyle kara yolu bağlantısı kesildi</Text><BeginOffset>386</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buzlanma riski sürdüğü için altı ilçede okullar iki gün tatil edildi</Text><BeginOffset>442</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>465</BeginOffset><EndOffset>469</EndOffset></Span></Conn>
    <Arg1><Span><Text>altı ilçede okullar iki gün tatil edildi</Text><BeginOffset>470</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buzlanma riski sürdüğü</Text><BeginOffset>442</BeginOffset><EndOffset>464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>565</BeginOffset><EndOffset>567</EndOffset></Span></Conn>
    <Arg1><Span><Text>altı ilçede okullar iki gün tatil edildi</Text><BeginOffset>470</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamu kurumlarında çalışan hamile ve engelli personel</Text><BeginOffset>512</BeginOffset><EndOffset>564</EndOffset></Span><Span><Text>idari izinli sayılacak</Text><BeginOffset>568</BeginOffset><EndOffset>590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kamu kurumlarında çalışan hamile ve engelli personel de idari izinli sayılacak</Text><BeginOffset>512</BeginOffset><EndOffset>590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En büyük sıkıntı, sahili iç bölgelere bağlayan 1320 rakımlı Gökbel Geçidi'nde yaşandı</Text><BeginOffset>592</BeginOffset><EndOffset>677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>En büyük sıkıntı, sahili iç bölgelere bağlayan 1320 rakımlı Gökbel Geçidi'nde yaşandı</Text><BeginOffset>592</BeginOffset><EndOffset>677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zincirsiz bir tır rampada kayarak iki şeridi birden kapatınca arkasında dokuz kilometrelik araç kuyruğu oluştu</Text><BeginOffset>679</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kayarak</Text><BeginOffset>705</BeginOffset><EndOffset>712</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki şeridi birden kapatınca</Text><BeginOffset>713</BeginOffset><EndOffset>740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rampada kayarak</Text><BeginOffset>697</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kapatınca</Text><BeginOffset>731</BeginOffset><EndOffset>740</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkasında dokuz kilometrelik araç kuyruğu oluştu</Text><BeginOffset>741</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zincirsiz bir tır rampada kayarak iki şeridi birden kapatınca</Text><BeginOffset>679</BeginOffset><EndOffset>740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Zincirsiz bir tır rampada kayarak iki şeridi birden kapatınca arkasında dokuz kilometrelik araç kuyruğu oluştu</Text><BeginOffset>679</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı sürücülerin emniyet şeridine girmesi, kar küreme araçlarının olay yerine ulaşmasının saatlerce gecikmesine yol açtı</Text><BeginOffset>791</BeginOffset><EndOffset>911</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bazı sürücülerin emniyet şeridine girmesi, kar küreme araçlarının olay yerine ulaşmasının saatlerce gecikmesine yol açtı</Text><BeginOffset>791</BeginOffset><EndOffset>911</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında üç yolcu otobüsünün de bulunduğu yaklaşık dört yüz araç geceyi dağda geçirdi</Text><BeginOffset>913</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Aralarında üç yolcu otobüsünün de bulunduğu yaklaşık dört yüz araç geceyi dağda geçirdi</Text><BeginOffset>913</BeginOffset><EndOffset>1000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarma ekipleri kuyruğu yaya olarak dolaşıp mahsur kalanlara çorba ve battaniye dağıttı</Text><BeginOffset>1002</BeginOffset><EndOffset>1091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dolaşıp</Text><BeginOffset>1040</BeginOffset><EndOffset>1047</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahsur kalanlara çorba ve battaniye dağıttı</Text><BeginOffset>1048</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuyruğu yaya olarak dolaşıp</Text><BeginOffset>1020</BeginOffset><EndOffset>1047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Jandarma ekipleri kuyruğu yaya olarak dolaşıp mahsur kalanlara çorba ve battaniye dağıttı</Text><BeginOffset>1002</BeginOffset><EndOffset>1091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlılar ile çocuklu aileler paletli araçlarla yakındaki orman işletmesinin misafirhanesine götürüldü</Text><BeginOffset>1093</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Yaşlılar ile çocuklu aileler paletli araçlarla yakındaki orman işletmesinin misafirhanesine götürüldü</Text><BeginOffset>1093</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol, tır vinçle çekildikten sonra sabah saat yedide kontrollü biçimde trafiğe açıldı</Text><BeginOffset>1196</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1224</BeginOffset><EndOffset>1229</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabah saat yedide kontrollü biçimde trafiğe açıldı</Text><BeginOffset>1230</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tır vinçle çekildikten</Text><BeginOffset>1201</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yol, tır vinçle çekildikten sonra sabah saat yedide kontrollü biçimde trafiğe açıldı</Text><BeginOffset>1196</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ailesiyle birlikte on bir saat otomobilinde bekleyen öğretmen Gökhan Ilıcalı, yola çıkmadan önce danışma hattını aradığını ve kendisine geçidin açık olduğunun söylendiğini belirterek, "Bilseydik hiç çıkmazdık</Text><BeginOffset>1282</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>1374</BeginOffset><EndOffset>1378</EndOffset></Span></Conn>
    <Arg1><Span><Text>danışma hattını aradığını</Text><BeginOffset>1379</BeginOffset><EndOffset>1404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola çıkmadan</Text><BeginOffset>1360</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1405</BeginOffset><EndOffset>1407</EndOffset></Span></Conn>
    <Arg1><Span><Text>yola çıkmadan önce danışma hattını aradığını</Text><BeginOffset>1360</BeginOffset><EndOffset>1404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisine geçidin açık olduğunun söylendiğini</Text><BeginOffset>1408</BeginOffset><EndOffset>1453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>1454</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilseydik hiç çıkmazdık. Yakıt bitmesin diye motoru saatte on dakika çalıştırdık. Kızımı montumun içine soktum, sabaha kadar masal anlattım. Önümüzdeki kamyoncu küçük tüpünde çay demleyip herkese dağıttı. Adını bile soramadım" dedi</Text><BeginOffset>1467</BeginOffset><EndOffset>1698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola çıkmadan önce danışma hattını aradığını ve kendisine geçidin açık olduğunun söylendiğini belirterek</Text><BeginOffset>1360</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Bilseydik</Text><BeginOffset>1467</BeginOffset><EndOffset>1476</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiç çıkmazdık</Text><BeginOffset>1477</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilseydik</Text><BeginOffset>1467</BeginOffset><EndOffset>1476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bilseydik hiç çıkmazdık</Text><BeginOffset>1467</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakıt bitmesin diye motoru saatte on dakika çalıştırdık</Text><BeginOffset>1492</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1507</BeginOffset><EndOffset>1511</EndOffset></Span></Conn>
    <Arg1><Span><Text>motoru saatte on dakika çalıştırdık</Text><BeginOffset>1512</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakıt bitmesin</Text><BeginOffset>1492</BeginOffset><EndOffset>1506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yakıt bitmesin diye motoru saatte on dakika çalıştırdık</Text><BeginOffset>1492</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızımı montumun içine soktum, sabaha kadar masal anlattım</Text><BeginOffset>1549</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kızımı montumun içine soktum</Text><BeginOffset>1549</BeginOffset><EndOffset>1577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabaha kadar masal anlattım</Text><BeginOffset>1579</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Kızımı montumun içine soktum, sabaha kadar masal anlattım</Text><BeginOffset>1549</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki kamyoncu küçük tüpünde çay demleyip herkese dağıttı</Text><BeginOffset>1608</BeginOffset><EndOffset>1670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>demleyip</Text><BeginOffset>1646</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkese dağıttı</Text><BeginOffset>1655</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük tüpünde çay demleyip</Text><BeginOffset>1628</BeginOffset><EndOffset>1654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki kamyoncu küçük tüpünde çay demleyip herkese dağıttı</Text><BeginOffset>1608</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adını bile soramadım" dedi</Text><BeginOffset>1672</BeginOffset><EndOffset>1698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adını bile soramadım" dedi</Text><BeginOffset>1672</BeginOffset><EndOffset>1698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elmacık köyünde doğum sancısı tutan 26 yaşındaki Zehra Topal için ekipler zamanla yarıştı</Text><BeginOffset>1700</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Elmacık köyünde doğum sancısı tutan 26 yaşındaki Zehra Topal için ekipler zamanla yarıştı</Text><BeginOffset>1700</BeginOffset><EndOffset>1789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ambulans köye dört kilometre kala kara saplandı. Hava koşulları elvermediğinden helikopter de havalanamadı. Bunun üzerine iki sağlık görevlisi, çantalarını sırtlayarak yola yürüyerek devam etti</Text><BeginOffset>1791</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>elvermediğinden</Text><BeginOffset>1855</BeginOffset><EndOffset>1870</EndOffset></Span></Conn>
    <Arg1><Span><Text>helikopter de havalanamadı</Text><BeginOffset>1871</BeginOffset><EndOffset>1897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava koşulları elvermediğinden</Text><BeginOffset>1840</BeginOffset><EndOffset>1870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1882</BeginOffset><EndOffset>1884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ambulans köye dört kilometre kala kara saplandı</Text><BeginOffset>1791</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava koşulları elvermediğinden helikopter</Text><BeginOffset>1840</BeginOffset><EndOffset>1881</EndOffset></Span><Span><Text>havalanamadı</Text><BeginOffset>1885</BeginOffset><EndOffset>1897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>1899</BeginOffset><EndOffset>1912</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ambulans köye dört kilometre kala kara saplandı. Hava koşulları elvermediğinden helikopter de havalanamadı</Text><BeginOffset>1791</BeginOffset><EndOffset>1897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki sağlık görevlisi, çantalarını sırtlayarak yola yürüyerek devam etti</Text><BeginOffset>1913</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sırtlayarak</Text><BeginOffset>1947</BeginOffset><EndOffset>1958</EndOffset></Span></Conn>
    <Arg1><Span><Text>yola yürüyerek devam etti</Text><BeginOffset>1959</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çantalarını sırtlayarak</Text><BeginOffset>1935</BeginOffset><EndOffset>1958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yürüyerek</Text><BeginOffset>1964</BeginOffset><EndOffset>1973</EndOffset></Span></Conn>
    <Arg1><Span><Text>devam etti</Text><BeginOffset>1974</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola yürüyerek</Text><BeginOffset>1959</BeginOffset><EndOffset>1973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine iki sağlık görevlisi, çantalarını sırtlayarak yola yürüyerek devam etti</Text><BeginOffset>1899</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylülerin kızakla karşıladığı görevliler eve vardığında doğum başlamıştı</Text><BeginOffset>1986</BeginOffset><EndOffset>2059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vardığında</Text><BeginOffset>2032</BeginOffset><EndOffset>2042</EndOffset></Span></Conn>
    <Arg1><Span><Text>doğum başlamıştı</Text><BeginOffset>2043</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylülerin kızakla karşıladığı görevliler eve vardığında</Text><BeginOffset>1986</BeginOffset><EndOffset>2042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Köylülerin kızakla karşıladığı görevliler eve vardığında doğum başlamıştı</Text><BeginOffset>1986</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soba başında dünyaya gelen kız bebek ile annesi, yol açılır açılmaz devlet hastanesine kaldırıldı</Text><BeginOffset>2061</BeginOffset><EndOffset>2158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>açılır açılmaz</Text><BeginOffset>2114</BeginOffset><EndOffset>2128</EndOffset></Span></Conn>
    <Arg1><Span><Text>devlet hastanesine kaldırıldı</Text><BeginOffset>2129</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yol açılır açılmaz</Text><BeginOffset>2110</BeginOffset><EndOffset>2128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Soba başında dünyaya gelen kız bebek ile annesi, yol açılır açılmaz devlet hastanesine kaldırıldı</Text><BeginOffset>2061</BeginOffset><EndOffset>2158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ikisinin de sağlık durumunun iyi olduğu öğrenildi</Text><BeginOffset>2160</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her ikisinin de sağlık durumunun iyi olduğu öğrenildi</Text><BeginOffset>2160</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Islak karın ağırlığına dayanamayan ağaçlar enerji hatlarının üzerine devrildi</Text><BeginOffset>2215</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2294</BeginOffset><EndOffset>2303</EndOffset></Span></Conn>
    <Arg1><Span><Text>Islak karın ağırlığına dayanamayan ağaçlar enerji hatlarının üzerine devrildi</Text><BeginOffset>2215</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>18 bin abone pazartesi sabahından beri elektrik alamıyor</Text><BeginOffset>2304</BeginOffset><EndOffset>2360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden 18 bin abone pazartesi sabahından beri elektrik alamıyor</Text><BeginOffset>2294</BeginOffset><EndOffset>2360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağıtım şirketinden yapılan açıklamada, çevre illerden takviye ekip getirildiği, ancak arızaların çoğunun ormanlık alanda bulunması nedeniyle onarımın zaman alacağı ifade edildi</Text><BeginOffset>2362</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>2443</BeginOffset><EndOffset>2448</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dağıtım şirketinden yapılan açıklamada, çevre illerden takviye ekip getirildiği</Text><BeginOffset>2362</BeginOffset><EndOffset>2441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arızaların çoğunun ormanlık alanda bulunması nedeniyle onarımın zaman alacağı</Text><BeginOffset>2449</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Dağıtım şirketinden yapılan açıklamada, çevre illerden takviye ekip getirildiği, ancak arızaların çoğunun ormanlık alanda bulunması nedeniyle onarımın zaman alacağı ifade edildi</Text><BeginOffset>2362</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahil kesiminde hızı saatte 90 kilometreyi bulan poyraz, bir balıkçı barınağının mendireğinde hasar oluşturdu</Text><BeginOffset>2541</BeginOffset><EndOffset>2650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Sahil kesiminde hızı saatte 90 kilometreyi bulan poyraz, bir balıkçı barınağının mendireğinde hasar oluşturdu</Text><BeginOffset>2541</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Barınaktaki teknelerden ikisi battı, beşi karaya vurdu</Text><BeginOffset>2652</BeginOffset><EndOffset>2706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Barınaktaki teknelerden ikisi battı</Text><BeginOffset>2652</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beşi karaya vurdu</Text><BeginOffset>2689</BeginOffset><EndOffset>2706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Barınaktaki teknelerden ikisi battı, beşi karaya vurdu</Text><BeginOffset>2652</BeginOffset><EndOffset>2706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olayda can kaybı ya da yaralanma yaşanmadı</Text><BeginOffset>2708</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Olayda can kaybı ya da yaralanma yaşanmadı</Text><BeginOffset>2708</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İl Özel İdaresi Genel Sekreteri Fahri Demirkol, 64 iş makinesi ve 190 personelle sahada olduklarını bildirdi</Text><BeginOffset>2752</BeginOffset><EndOffset>2860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İl Özel İdaresi Genel Sekreteri Fahri Demirkol, 64 iş makinesi ve 190 personelle sahada olduklarını bildirdi</Text><BeginOffset>2752</BeginOffset><EndOffset>2860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önceliği diyaliz hastası ve cenazesi bulunan köylere verdiklerini aktaran Demirkol, "Yolu açıyoruz ama tipi bir saat içinde yeniden dolduruyor</Text><BeginOffset>2862</BeginOffset><EndOffset>3004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2961</BeginOffset><EndOffset>2964</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolu açıyoruz</Text><BeginOffset>2947</BeginOffset><EndOffset>2960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tipi bir saat içinde yeniden dolduruyor</Text><BeginOffset>2965</BeginOffset><EndOffset>3004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Yolu açıyoruz ama tipi bir saat içinde yeniden dolduruyor</Text><BeginOffset>2947</BeginOffset><EndOffset>3004</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı güzergâha dün üç kez girdik</Text><BeginOffset>3006</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Aynı güzergâha dün üç kez girdik</Text><BeginOffset>3006</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr dinerse perşembe akşamına kadar ulaşmadığımız köy kalmaz</Text><BeginOffset>3040</BeginOffset><EndOffset>3103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dinerse</Text><BeginOffset>3047</BeginOffset><EndOffset>3054</EndOffset></Span></Conn>
    <Arg1><Span><Text>perşembe akşamına kadar ulaşmadığımız köy kalmaz</Text><BeginOffset>3055</BeginOffset><EndOffset>3103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgâr dinerse</Text><BeginOffset>3040</BeginOffset><EndOffset>3054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Rüzgâr dinerse perşembe akşamına kadar ulaşmadığımız köy kalmaz</Text><BeginOffset>3040</BeginOffset><EndOffset>3103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vatandaşlarımız mecbur kalmadıkça evlerinden çıkmasın" diye konuştu</Text><BeginOffset>3105</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>kalmadıkça</Text><BeginOffset>3128</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>evlerinden çıkmasın" diye konuştu</Text><BeginOffset>3139</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mecbur kalmadıkça</Text><BeginOffset>3121</BeginOffset><EndOffset>3138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3219</BeginOffset><EndOffset>3222</EndOffset></Span></Conn>
    <Arg1><Span><Text>İl Özel İdaresi Genel Sekreteri Fahri Demirkol, 64 iş makinesi ve 190 personelle sahada olduklarını bildirdi. Önceliği diyaliz hastası ve cenazesi bulunan köylere verdiklerini aktaran Demirkol, "Yolu açıyoruz ama tipi bir saat içinde yeniden dolduruyor. Aynı güzergâha dün üç kez girdik. Rüzgâr dinerse perşembe akşamına kadar ulaşmadığımız köy kalmaz. Vatandaşlarımız mecbur kalmadıkça evlerinden çıkmasın" diye konuştu</Text><BeginOffset>2752</BeginOffset><EndOffset>3172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağış, kurak bir sonbahar geçiren çiftçileri</Text><BeginOffset>3174</BeginOffset><EndOffset>3218</EndOffset></Span><Span><Text>sevindirdi</Text><BeginOffset>3223</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yağış, kurak bir sonbahar geçiren çiftçileri ise sevindirdi</Text><BeginOffset>3174</BeginOffset><EndOffset>3233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kar örtüsü hem ekinleri dondan koruyor hem de yavaş yavaş eriyerek yer altı sularını besliyor</Text><BeginOffset>3235</BeginOffset><EndOffset>3328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>3246</BeginOffset><EndOffset>3249</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>3274</BeginOffset><EndOffset>3280</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kar örtüsü</Text><BeginOffset>3235</BeginOffset><EndOffset>3245</EndOffset></Span><Span><Text>ekinleri dondan koruyor</Text><BeginOffset>3250</BeginOffset><EndOffset>3273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yavaş yavaş eriyerek yer altı sularını besliyor</Text><BeginOffset>3281</BeginOffset><EndOffset>3328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>eriyerek</Text><BeginOffset>3293</BeginOffset><EndOffset>3301</EndOffset></Span></Conn>
    <Arg1><Span><Text>yer altı sularını besliyor</Text><BeginOffset>3302</BeginOffset><EndOffset>3328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hem de yavaş yavaş eriyerek</Text><BeginOffset>3274</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kar örtüsü hem ekinleri dondan koruyor hem de yavaş yavaş eriyerek yer altı sularını besliyor</Text><BeginOffset>3235</BeginOffset><EndOffset>3328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kente içme suyu sağlayan barajdaki doluluk oranı aralık ayında yüzde 19'a kadar düşmüştü</Text><BeginOffset>3330</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kente içme suyu sağlayan barajdaki doluluk oranı aralık ayında yüzde 19'a kadar düşmüştü</Text><BeginOffset>3330</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meteoroloji bölge müdürlüğünün tahminlerine göre sistem yarın öğle saatlerinde doğuya kayacak</Text><BeginOffset>3420</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>3515</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meteoroloji bölge müdürlüğünün tahminlerine göre sistem yarın öğle saatlerinde doğuya kayacak</Text><BeginOffset>3420</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gökyüzü açacak ve gece sıcaklıkları sıfırın altında 15 dereceye kadar inecek</Text><BeginOffset>3524</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3539</BeginOffset><EndOffset>3541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ardından gökyüzü açacak</Text><BeginOffset>3515</BeginOffset><EndOffset>3538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece sıcaklıkları sıfırın altında 15 dereceye kadar inecek</Text><BeginOffset>3542</BeginOffset><EndOffset>3600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Ardından gökyüzü açacak ve gece sıcaklıkları sıfırın altında 15 dereceye kadar inecek</Text><BeginOffset>3515</BeginOffset><EndOffset>3600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetkililer, çatılardan düşebilecek buz sarkıtlarına ve soba zehirlenmelerine karşı dikkatli olunmasını istedi</Text><BeginOffset>3602</BeginOffset><EndOffset>3711</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="daha sonra">
    <Conn/>
    <Arg1><Span><Text>Yetkililer, çatılardan düşebilecek buz sarkıtlarına ve soba zehirlenmelerine karşı dikkatli olunmasını istedi</Text><BeginOffset>3602</BeginOffset><EndOffset>3711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hafta sonundan itibaren lodosla birlikte hızlı bir ısınma bekleniyor</Text><BeginOffset>3713</BeginOffset><EndOffset>3781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu da</Text><BeginOffset>3783</BeginOffset><EndOffset>3788</EndOffset></Span><Span><Text>anlamına geliyor</Text><BeginOffset>3843</BeginOffset><EndOffset>3859</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hafta sonundan itibaren lodosla birlikte hızlı bir ısınma bekleniyor</Text><BeginOffset>3713</BeginOffset><EndOffset>3781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da dere yataklarındaki yerleşimler için taşkın tehlikesi anlamına geliyor</Text><BeginOffset>3783</BeginOffset><EndOffset>3859</EndOffset></Span></Arg2>
  </Relation>
</Document>
