<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>94</BeginOffset><EndOffset>96</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birkaç yıl önce, bir yüksek mahkeme kararının dipnotlarını okuyordum</Text><BeginOffset>24</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kütüphaneci cuma akşamlarını böyle geçirir</Text><BeginOffset>97</BeginOffset><EndOffset>143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birkaç yıl önce, bir yüksek mahkeme kararının dipnotlarını okuyordum</Text><BeginOffset>24</BeginOffset><EndOffset>92</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yargıç, bir adamın on iki yıl hapis yatmasına karar verirken kanıt olarak bir internet sayfasını göstermişti</Text><BeginOffset>158</BeginOffset><EndOffset>266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>verirken</Text><BeginOffset>210</BeginOffset><EndOffset>218</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanıt olarak bir internet sayfasını göstermişti</Text><BeginOffset>219</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir adamın on iki yıl hapis yatmasına karar verirken</Text><BeginOffset>166</BeginOffset><EndOffset>218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kanıt olarak bir internet sayfasını göstermişti</Text><BeginOffset>219</BeginOffset><EndOffset>266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adresi tarayıcıma yazdım ve karşıma indirimli güneş gözlükleri satan bir dükkân çıktı</Text><BeginOffset>268</BeginOffset><EndOffset>353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>293</BeginOffset><EndOffset>295</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adresi tarayıcıma yazdım</Text><BeginOffset>268</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşıma indirimli güneş gözlükleri satan bir dükkân çıktı</Text><BeginOffset>296</BeginOffset><EndOffset>353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve karşıma indirimli güneş gözlükleri satan bir dükkân çıktı</Text><BeginOffset>293</BeginOffset><EndOffset>353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl sayfanın sahibi yıllık on dolarlık ücreti ödemeyi unutmuştu ve adresi başka biri satın almıştı</Text><BeginOffset>355</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>420</BeginOffset><EndOffset>422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Asıl sayfanın sahibi yıllık on dolarlık ücreti ödemeyi unutmuştu</Text><BeginOffset>355</BeginOffset><EndOffset>419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adresi başka biri satın almıştı</Text><BeginOffset>423</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>ve karşıma indirimli güneş gözlükleri satan bir dükkân çıktı. Asıl sayfanın sahibi yıllık on dolarlık ücreti ödemeyi unutmuştu ve adresi başka biri satın almıştı</Text><BeginOffset>293</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam hâlâ hapisteydi, ama orada olmasının gerekçesi buharlaşmıştı</Text><BeginOffset>456</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>478</BeginOffset><EndOffset>481</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam hâlâ hapisteydi</Text><BeginOffset>456</BeginOffset><EndOffset>476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada olmasının gerekçesi buharlaşmıştı</Text><BeginOffset>482</BeginOffset><EndOffset>521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam hâlâ hapisteydi, ama orada olmasının gerekçesi buharlaşmıştı</Text><BeginOffset>456</BeginOffset><EndOffset>521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz çocuklarımızı internetin asla unutmadığı konusunda uyarıyoruz</Text><BeginOffset>523</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hepimiz çocuklarımızı internetin asla unutmadığı konusunda uyarıyoruz</Text><BeginOffset>523</BeginOffset><EndOffset>592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, on altı yaşında bir partide çekilmiş fotoğrafınız için doğru olabilir</Text><BeginOffset>594</BeginOffset><EndOffset>667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>669</BeginOffset><EndOffset>674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, on altı yaşında bir partide çekilmiş fotoğrafınız için doğru olabilir</Text><BeginOffset>594</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri kalan hemen her şey için internet, insanlığın şimdiye kadar icat ettiği en unutkan kayıt ortamıdır</Text><BeginOffset>675</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak geri kalan hemen her şey için internet, insanlığın şimdiye kadar icat ettiği en unutkan kayıt ortamıdır</Text><BeginOffset>669</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibimle birlikte, son yirmi beş yılda gazetelerde, bilimsel makalelerde ve mahkeme kararlarında verilmiş iki milyon bağlantıyı tek tek kontrol ettik. Bu eğri, bunlardan kaç tanesinin hâlâ çalıştığını gösteriyor. Beş yıl sonra dörtte biri gitmiş oluyor, on beş yıl sonra ise yarısından fazlası</Text><BeginOffset>780</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekibimle birlikte, son yirmi beş yılda gazetelerde, bilimsel makalelerde ve mahkeme kararlarında verilmiş iki milyon bağlantıyı tek tek kontrol ettik</Text><BeginOffset>780</BeginOffset><EndOffset>929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu eğri, bunlardan kaç tanesinin hâlâ çalıştığını gösteriyor</Text><BeginOffset>931</BeginOffset><EndOffset>991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu eğri, bunlardan kaç tanesinin hâlâ çalıştığını gösteriyor</Text><BeginOffset>931</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıl sonra dörtte biri gitmiş oluyor, on beş yıl sonra ise yarısından fazlası</Text><BeginOffset>993</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1051</BeginOffset><EndOffset>1054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş yıl sonra dörtte biri gitmiş oluyor</Text><BeginOffset>993</BeginOffset><EndOffset>1032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on beş yıl sonra</Text><BeginOffset>1034</BeginOffset><EndOffset>1050</EndOffset></Span><Span><Text>yarısından fazlası</Text><BeginOffset>1055</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Karşılaştırma için</Text><BeginOffset>1075</BeginOffset><EndOffset>1093</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş yıl sonra dörtte biri gitmiş oluyor, on beş yıl sonra ise yarısından fazlası</Text><BeginOffset>993</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim bodrumumda dört bin yıllık bir kil tablet var ve üzerinde kimin kime kaç koyun borçlu olduğu gayet net okunuyor</Text><BeginOffset>1095</BeginOffset><EndOffset>1212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1147</BeginOffset><EndOffset>1149</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karşılaştırma için, benim bodrumumda dört bin yıllık bir kil tablet var</Text><BeginOffset>1075</BeginOffset><EndOffset>1146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzerinde kimin kime kaç koyun borçlu olduğu gayet net okunuyor</Text><BeginOffset>1150</BeginOffset><EndOffset>1212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş yıl sonra dörtte biri gitmiş oluyor, on beş yıl sonra ise yarısından fazlası. Karşılaştırma için, benim bodrumumda dört bin yıllık bir kil tablet var ve üzerinde kimin kime kaç koyun borçlu olduğu gayet net okunuyor</Text><BeginOffset>993</BeginOffset><EndOffset>1212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu nasıl mümkün olabilir</Text><BeginOffset>1214</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1217</BeginOffset><EndOffset>1222</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kitap bastığınızda, onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır</Text><BeginOffset>1240</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu nasıl mümkün olabilir</Text><BeginOffset>1214</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bastığınızda</Text><BeginOffset>1250</BeginOffset><EndOffset>1262</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır</Text><BeginOffset>1264</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kitap bastığınızda</Text><BeginOffset>1240</BeginOffset><EndOffset>1262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır</Text><BeginOffset>1264</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayınevi iflas ettikten sonra bile o kopyalar oldukları yerde durmaya devam eder</Text><BeginOffset>1361</BeginOffset><EndOffset>1441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession; Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>sonra bile</Text><BeginOffset>1385</BeginOffset><EndOffset>1395</EndOffset></Span></Conn>
    <Arg1><Span><Text>o kopyalar oldukları yerde durmaya devam eder</Text><BeginOffset>1396</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayınevi iflas ettikten</Text><BeginOffset>1361</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır. Yayınevi iflas ettikten sonra bile o kopyalar oldukları yerde durmaya devam eder</Text><BeginOffset>1264</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kitabı yok etmek için çok ciddi bir çaba göstermeniz gerekir</Text><BeginOffset>1443</BeginOffset><EndOffset>1507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1464</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok ciddi bir çaba göstermeniz gerekir</Text><BeginOffset>1469</BeginOffset><EndOffset>1507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kitabı yok etmek</Text><BeginOffset>1443</BeginOffset><EndOffset>1463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1508</BeginOffset><EndOffset>1510</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kitabı yok etmek için çok ciddi bir çaba göstermeniz gerekir</Text><BeginOffset>1443</BeginOffset><EndOffset>1507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tarih boyunca pek çok diktatör bunu deneyip başarısız olmuştur</Text><BeginOffset>1511</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>deneyip</Text><BeginOffset>1547</BeginOffset><EndOffset>1554</EndOffset></Span></Conn>
    <Arg1><Span><Text>başarısız olmuştur</Text><BeginOffset>1555</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu deneyip</Text><BeginOffset>1542</BeginOffset><EndOffset>1554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1599</BeginOffset><EndOffset>1602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kitap bastığınızda, onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır. Yayınevi iflas ettikten sonra bile o kopyalar oldukları yerde durmaya devam eder. Bir kitabı yok etmek için çok ciddi bir çaba göstermeniz gerekir ve tarih boyunca pek çok diktatör bunu deneyip başarısız olmuştur</Text><BeginOffset>1240</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir internet sayfasının</Text><BeginOffset>1575</BeginOffset><EndOffset>1598</EndOffset></Span><Span><Text>milyonlarca okuyucusu ama tek bir kopyası vardır</Text><BeginOffset>1603</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1653</BeginOffset><EndOffset>1655</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir internet sayfasının ise milyonlarca okuyucusu ama tek bir kopyası vardır</Text><BeginOffset>1575</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kopya, yalnızca birisi elektrik faturasını ödediği sürece yaşar</Text><BeginOffset>1656</BeginOffset><EndOffset>1721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>1709</BeginOffset><EndOffset>1715</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşar</Text><BeginOffset>1716</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca birisi elektrik faturasını ödediği</Text><BeginOffset>1665</BeginOffset><EndOffset>1708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1723</BeginOffset><EndOffset>1727</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kitap bastığınızda, onun binlerce kopyası dünyanın dört bir yanındaki raflara, tavan aralarına ve sahaflara dağılır. Yayınevi iflas ettikten sonra bile o kopyalar oldukları yerde durmaya devam eder. Bir kitabı yok etmek için çok ciddi bir çaba göstermeniz gerekir ve tarih boyunca pek çok diktatör bunu deneyip başarısız olmuştur. Bir internet sayfasının ise milyonlarca okuyucusu ama tek bir kopyası vardır. Ve o kopya, yalnızca birisi elektrik faturasını ödediği sürece yaşar</Text><BeginOffset>1240</BeginOffset><EndOffset>1721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kâğıt, siz hiçbir şey yapmazsanız kalır; dijital olan, siz hiçbir şey yapmazsanız gider</Text><BeginOffset>1728</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapmazsanız</Text><BeginOffset>1750</BeginOffset><EndOffset>1761</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalır</Text><BeginOffset>1762</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz hiçbir şey yapmazsanız</Text><BeginOffset>1735</BeginOffset><EndOffset>1761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yani kâğıt, siz hiçbir şey yapmazsanız kalır</Text><BeginOffset>1723</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dijital olan, siz hiçbir şey yapmazsanız gider</Text><BeginOffset>1769</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapmazsanız</Text><BeginOffset>1798</BeginOffset><EndOffset>1809</EndOffset></Span></Conn>
    <Arg1><Span><Text>gider</Text><BeginOffset>1810</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz hiçbir şey yapmazsanız</Text><BeginOffset>1783</BeginOffset><EndOffset>1809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani kâğıt, siz hiçbir şey yapmazsanız kalır; dijital olan, siz hiçbir şey yapmazsanız gider</Text><BeginOffset>1723</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük gazeteler ve hükûmetler için çok fazla endişelenmiyorum</Text><BeginOffset>1817</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Büyük gazeteler ve hükûmetler için çok fazla endişelenmiyorum</Text><BeginOffset>1817</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni endişelendiren şey, küçük ve sıradan olan</Text><BeginOffset>1880</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bunun bir örneği</Text><BeginOffset>1928</BeginOffset><EndOffset>1944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beni endişelendiren şey, küçük ve sıradan olan</Text><BeginOffset>1880</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim doğduğum maden kasabasının forumu</Text><BeginOffset>1946</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun bir örneği, benim doğduğum maden kasabasının forumu</Text><BeginOffset>1928</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yıl boyunca üç bin insan orada kayıp kedilerini aradı, belediye başkanına hakaret etti ve ölen komşularının ardından yazılar yazdı</Text><BeginOffset>1987</BeginOffset><EndOffset>2125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dört yıl boyunca üç bin insan orada kayıp kedilerini aradı</Text><BeginOffset>1987</BeginOffset><EndOffset>2048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belediye başkanına hakaret etti</Text><BeginOffset>2050</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2082</BeginOffset><EndOffset>2084</EndOffset></Span></Conn>
    <Arg1><Span><Text>belediye başkanına hakaret etti</Text><BeginOffset>2050</BeginOffset><EndOffset>2081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölen komşularının ardından yazılar yazdı</Text><BeginOffset>2085</BeginOffset><EndOffset>2125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dört yıl boyunca üç bin insan orada kayıp kedilerini aradı, belediye başkanına hakaret etti ve ölen komşularının ardından yazılar yazdı</Text><BeginOffset>1987</BeginOffset><EndOffset>2125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maden kapandığı zaman grev oradan örgütlendi</Text><BeginOffset>2127</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2143</BeginOffset><EndOffset>2148</EndOffset></Span></Conn>
    <Arg1><Span><Text>grev oradan örgütlendi</Text><BeginOffset>2149</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maden kapandığı</Text><BeginOffset>2127</BeginOffset><EndOffset>2142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maden kapandığı zaman grev oradan örgütlendi</Text><BeginOffset>2127</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sel geldiğinde, kimin hangi çatıda beklediği dakika dakika oraya yazıldı</Text><BeginOffset>2173</BeginOffset><EndOffset>2245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2177</BeginOffset><EndOffset>2187</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin hangi çatıda beklediği dakika dakika oraya yazıldı</Text><BeginOffset>2189</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sel geldiğinde</Text><BeginOffset>2173</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dört yıl boyunca üç bin insan orada kayıp kedilerini aradı, belediye başkanına hakaret etti ve ölen komşularının ardından yazılar yazdı. Maden kapandığı zaman grev oradan örgütlendi. Sel geldiğinde, kimin hangi çatıda beklediği dakika dakika oraya yazıldı</Text><BeginOffset>1987</BeginOffset><EndOffset>2245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bunlar, emekli bir elektrikçinin yatak odasındaki bir bilgisayarda duruyordu</Text><BeginOffset>2247</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bütün bunlar, emekli bir elektrikçinin yatak odasındaki bir bilgisayarda duruyordu</Text><BeginOffset>2247</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O öldü ve kızı, gayet anlaşılır bir şekilde, fişi çekti</Text><BeginOffset>2331</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2338</BeginOffset><EndOffset>2340</EndOffset></Span></Conn>
    <Arg1><Span><Text>O öldü</Text><BeginOffset>2331</BeginOffset><EndOffset>2337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızı, gayet anlaşılır bir şekilde, fişi çekti</Text><BeginOffset>2341</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2388</BeginOffset><EndOffset>2400</EndOffset></Span></Conn>
    <Arg1><Span><Text>O öldü ve kızı, gayet anlaşılır bir şekilde, fişi çekti</Text><BeginOffset>2331</BeginOffset><EndOffset>2386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasabamın 1910'ları hakkında 2010'ları hakkında bildiğimizden daha fazla şey biliyoruz</Text><BeginOffset>2402</BeginOffset><EndOffset>2488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, kasabamın 1910'ları hakkında 2010'ları hakkında bildiğimizden daha fazla şey biliyoruz</Text><BeginOffset>2388</BeginOffset><EndOffset>2488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyada bütün ağı kopyalamaya çalışan birkaç kahraman kurum var ve ben onlara minnettarım</Text><BeginOffset>2490</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2554</BeginOffset><EndOffset>2556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada bütün ağı kopyalamaya çalışan birkaç kahraman kurum var</Text><BeginOffset>2490</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onlara minnettarım</Text><BeginOffset>2557</BeginOffset><EndOffset>2579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2581</BeginOffset><EndOffset>2586</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada bütün ağı kopyalamaya çalışan birkaç kahraman kurum var ve ben onlara minnettarım</Text><BeginOffset>2490</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların robotları, başka sayfaların işaret ettiği sayfaları bulur</Text><BeginOffset>2587</BeginOffset><EndOffset>2652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Fakat onların robotları, başka sayfaların işaret ettiği sayfaları bulur</Text><BeginOffset>2581</BeginOffset><EndOffset>2652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim forumumuza hiç kimse işaret etmiyordu</Text><BeginOffset>2654</BeginOffset><EndOffset>2697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Fakat onların robotları, başka sayfaların işaret ettiği sayfaları bulur. Bizim forumumuza hiç kimse işaret etmiyordu</Text><BeginOffset>2581</BeginOffset><EndOffset>2697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyin önemli olduğunu yalnızca orada yaşayan biri bilebilir</Text><BeginOffset>2699</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>2760</BeginOffset><EndOffset>2774</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neyin önemli olduğunu yalnızca orada yaşayan biri bilebilir</Text><BeginOffset>2699</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz mahalle kütüphanelerine gittik</Text><BeginOffset>2775</BeginOffset><EndOffset>2809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden biz mahalle kütüphanelerine gittik</Text><BeginOffset>2760</BeginOffset><EndOffset>2809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birine ayakkabı kutusu büyüklüğünde bir cihaz verdik ve kütüphanecilere iki saatlik bir eğitim yaptık</Text><BeginOffset>2811</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2868</BeginOffset><EndOffset>2870</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her birine ayakkabı kutusu büyüklüğünde bir cihaz verdik</Text><BeginOffset>2811</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kütüphanecilere iki saatlik bir eğitim yaptık</Text><BeginOffset>2871</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her birine ayakkabı kutusu büyüklüğünde bir cihaz verdik ve kütüphanecilere iki saatlik bir eğitim yaptık</Text><BeginOffset>2811</BeginOffset><EndOffset>2916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herhangi biri içeri girip "Bu sayfa bizim için önemli" diyebiliyor</Text><BeginOffset>2918</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>girip</Text><BeginOffset>2938</BeginOffset><EndOffset>2943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayfa bizim için önemli" diyebiliyor</Text><BeginOffset>2945</BeginOffset><EndOffset>2984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeri girip</Text><BeginOffset>2932</BeginOffset><EndOffset>2943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Herhangi biri içeri girip "Bu sayfa bizim için önemli" diyebiliyor</Text><BeginOffset>2918</BeginOffset><EndOffset>2984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutu o sayfayı kaydetmekle kalmıyor, onu başka şehirlerdeki altı kutuya daha gönderiyor</Text><BeginOffset>2986</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>kaydetmekle kalmıyor</Text><BeginOffset>3001</BeginOffset><EndOffset>3021</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kutu o sayfayı</Text><BeginOffset>2986</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu başka şehirlerdeki altı kutuya daha gönderiyor</Text><BeginOffset>3023</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3075</BeginOffset><EndOffset>3084</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu başka şehirlerdeki altı kutuya daha gönderiyor</Text><BeginOffset>3023</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kütüphane yansa bile hiçbir şey kaybolmuyor</Text><BeginOffset>3085</BeginOffset><EndOffset>3132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yansa bile</Text><BeginOffset>3099</BeginOffset><EndOffset>3109</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey kaybolmuyor</Text><BeginOffset>3110</BeginOffset><EndOffset>3132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sayede bir kütüphane yansa</Text><BeginOffset>3075</BeginOffset><EndOffset>3104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3134</BeginOffset><EndOffset>3141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her birine ayakkabı kutusu büyüklüğünde bir cihaz verdik ve kütüphanecilere iki saatlik bir eğitim yaptık. Herhangi biri içeri girip "Bu sayfa bizim için önemli" diyebiliyor. Kutu o sayfayı kaydetmekle kalmıyor, onu başka şehirlerdeki altı kutuya daha gönderiyor. Bu sayede bir kütüphane yansa bile hiçbir şey kaybolmuyor</Text><BeginOffset>2811</BeginOffset><EndOffset>3132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni bir şey icat etmedik; sadece manastırların bin yıl önce yaptığı şeyi yapıyoruz</Text><BeginOffset>3142</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Aslında yeni bir şey icat etmedik</Text><BeginOffset>3134</BeginOffset><EndOffset>3167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece manastırların bin yıl önce yaptığı şeyi yapıyoruz</Text><BeginOffset>3169</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aslında yeni bir şey icat etmedik; sadece manastırların bin yıl önce yaptığı şeyi yapıyoruz</Text><BeginOffset>3134</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda üç yüz kırk kutumuz var ve insanların neleri seçtiğini görmek işimin en güzel kısmı</Text><BeginOffset>3227</BeginOffset><EndOffset>3318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3259</BeginOffset><EndOffset>3261</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda üç yüz kırk kutumuz var</Text><BeginOffset>3227</BeginOffset><EndOffset>3258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların neleri seçtiğini görmek işimin en güzel kısmı</Text><BeginOffset>3262</BeginOffset><EndOffset>3318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve insanların neleri seçtiğini görmek işimin en güzel kısmı</Text><BeginOffset>3259</BeginOffset><EndOffset>3318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapanmış bir pidecinin menüsü, bir amatör futbol liginin yirmi yıllık puan tabloları, bir kadının kemoterapisi boyunca tuttuğu ve yalnızca on bir kişinin okuduğu bir günlük</Text><BeginOffset>3320</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3447</BeginOffset><EndOffset>3449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapanmış bir pidecinin menüsü, bir amatör futbol liginin yirmi yıllık puan tabloları, bir kadının kemoterapisi boyunca tuttuğu</Text><BeginOffset>3320</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca on bir kişinin okuduğu bir günlük</Text><BeginOffset>3450</BeginOffset><EndOffset>3492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kapanmış bir pidecinin menüsü, bir amatör futbol liginin yirmi yıllık puan tabloları, bir kadının kemoterapisi boyunca tuttuğu ve yalnızca on bir kişinin okuduğu bir günlük</Text><BeginOffset>3320</BeginOffset><EndOffset>3492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki her şey saklanmamalı</Text><BeginOffset>3494</BeginOffset><EndOffset>3523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tabii ki her şey saklanmamalı</Text><BeginOffset>3494</BeginOffset><EndOffset>3523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların unutulmaya da hakkı var</Text><BeginOffset>3525</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>3561</BeginOffset><EndOffset>3571</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların unutulmaya da hakkı var</Text><BeginOffset>3525</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yazan kişi isterse sayfayı siliyoruz</Text><BeginOffset>3572</BeginOffset><EndOffset>3608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isterse</Text><BeginOffset>3583</BeginOffset><EndOffset>3590</EndOffset></Span></Conn>
    <Arg1><Span><Text>sayfayı siliyoruz</Text><BeginOffset>3591</BeginOffset><EndOffset>3608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu nedenle yazan kişi isterse</Text><BeginOffset>3561</BeginOffset><EndOffset>3590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3610</BeginOffset><EndOffset>3613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tabii ki her şey saklanmamalı. İnsanların unutulmaya da hakkı var, bu nedenle yazan kişi isterse sayfayı siliyoruz</Text><BeginOffset>3494</BeginOffset><EndOffset>3608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>unutmanın bir karar olmasını istiyorum, ödenmemiş bir fatura değil</Text><BeginOffset>3614</BeginOffset><EndOffset>3680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama unutmanın bir karar olmasını istiyorum, ödenmemiş bir fatura değil</Text><BeginOffset>3610</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam sizden, internette sevdiğiniz ve sizden başka kimsenin umursamadığını düşündüğünüz bir şeyi aklınıza getirmenizi istiyorum</Text><BeginOffset>3682</BeginOffset><EndOffset>3813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3721</BeginOffset><EndOffset>3723</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu akşam sizden, internette sevdiğiniz</Text><BeginOffset>3682</BeginOffset><EndOffset>3720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden başka kimsenin umursamadığını düşündüğünüz bir şeyi aklınıza getirmenizi istiyorum</Text><BeginOffset>3724</BeginOffset><EndOffset>3813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu akşam sizden, internette sevdiğiniz ve sizden başka kimsenin umursamadığını düşündüğünüz bir şeyi aklınıza getirmenizi istiyorum</Text><BeginOffset>3682</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklı olabilirsiniz</Text><BeginOffset>3815</BeginOffset><EndOffset>3834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3836</BeginOffset><EndOffset>3838</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haklı olabilirsiniz</Text><BeginOffset>3815</BeginOffset><EndOffset>3834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer haklıysanız, onun arşivcisi sizsiniz demektir</Text><BeginOffset>3839</BeginOffset><EndOffset>3889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>haklıysanız</Text><BeginOffset>3844</BeginOffset><EndOffset>3855</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun arşivcisi sizsiniz demektir</Text><BeginOffset>3857</BeginOffset><EndOffset>3889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve eğer haklıysanız</Text><BeginOffset>3836</BeginOffset><EndOffset>3855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>onun arşivcisi sizsiniz demektir</Text><BeginOffset>3857</BeginOffset><EndOffset>3889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kopyasını alın</Text><BeginOffset>3891</BeginOffset><EndOffset>3909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kopyasını alın</Text><BeginOffset>3891</BeginOffset><EndOffset>3909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3911</BeginOffset><EndOffset>3926</EndOffset></Span></Arg2>
  </Relation>
</Document>
