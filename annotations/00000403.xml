<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vardığında</Text><BeginOffset>75</BeginOffset><EndOffset>85</EndOffset></Span></Conn>
    <Arg1><Span><Text>gece boyunca şehri döven yağmur yeni dinmişti</Text><BeginOffset>86</BeginOffset><EndOffset>131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komiser Nermin Aksoy, Kurtuluş'taki beş katlı apartmanın önüne vardığında</Text><BeginOffset>12</BeginOffset><EndOffset>85</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Komiser Nermin Aksoy, Kurtuluş'taki beş katlı apartmanın önüne vardığında gece boyunca şehri döven yağmur yeni dinmişti</Text><BeginOffset>12</BeginOffset><EndOffset>131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıda bekleyen genç polis memuru, elindeki simidi nereye saklayacağını bilemeden selam verdi</Text><BeginOffset>133</BeginOffset><EndOffset>226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilemeden</Text><BeginOffset>205</BeginOffset><EndOffset>214</EndOffset></Span></Conn>
    <Arg1><Span><Text>selam verdi</Text><BeginOffset>215</BeginOffset><EndOffset>226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elindeki simidi nereye saklayacağını bilemeden</Text><BeginOffset>168</BeginOffset><EndOffset>214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kapıda bekleyen genç polis memuru, elindeki simidi nereye saklayacağını bilemeden selam verdi</Text><BeginOffset>133</BeginOffset><EndOffset>226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölü üçüncü kattaydı</Text><BeginOffset>228</BeginOffset><EndOffset>247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ölü üçüncü kattaydı</Text><BeginOffset>228</BeginOffset><EndOffset>247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Kâmil Erdener'di</Text><BeginOffset>249</BeginOffset><EndOffset>269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Kâmil Erdener'di</Text><BeginOffset>249</BeginOffset><EndOffset>269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetmiş dört yaşında, hiç evlenmemiş, kırk yıldır Tünel'deki küçük bir dükkânda pul ve eski para satan bir adamdı</Text><BeginOffset>271</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yetmiş dört yaşında, hiç evlenmemiş, kırk yıldır Tünel'deki küçük bir dükkânda pul ve eski para satan bir adamdı</Text><BeginOffset>271</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cesedi, her sabah yedide ekmekle gazeteyi getiren kapıcı bulmuştu</Text><BeginOffset>385</BeginOffset><EndOffset>450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Cesedi, her sabah yedide ekmekle gazeteyi getiren kapıcı bulmuştu</Text><BeginOffset>385</BeginOffset><EndOffset>450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salon, içinden fırtına geçmiş gibi darmadağınıktı</Text><BeginOffset>452</BeginOffset><EndOffset>501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>482</BeginOffset><EndOffset>486</EndOffset></Span></Conn>
    <Arg1><Span><Text>darmadağınıktı</Text><BeginOffset>487</BeginOffset><EndOffset>501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinden fırtına geçmiş</Text><BeginOffset>459</BeginOffset><EndOffset>481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Salon, içinden fırtına geçmiş gibi darmadağınıktı</Text><BeginOffset>452</BeginOffset><EndOffset>501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekmeceler halının üstüne boşaltılmış, koltuk minderleri bıçakla yarılmış ve duvar boyunca uzanan raflardaki albümlerin çoğu yere atılmıştı</Text><BeginOffset>503</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çekmeceler halının üstüne boşaltılmış</Text><BeginOffset>503</BeginOffset><EndOffset>540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koltuk minderleri bıçakla yarılmış</Text><BeginOffset>542</BeginOffset><EndOffset>576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>577</BeginOffset><EndOffset>579</EndOffset></Span></Conn>
    <Arg1><Span><Text>koltuk minderleri bıçakla yarılmış</Text><BeginOffset>542</BeginOffset><EndOffset>576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvar boyunca uzanan raflardaki albümlerin çoğu yere atılmıştı</Text><BeginOffset>580</BeginOffset><EndOffset>642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Çekmeceler halının üstüne boşaltılmış, koltuk minderleri bıçakla yarılmış ve duvar boyunca uzanan raflardaki albümlerin çoğu yere atılmıştı</Text><BeginOffset>503</BeginOffset><EndOffset>642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka bahçeye bakan balkon kapısının camı kırıktı</Text><BeginOffset>644</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arka bahçeye bakan balkon kapısının camı kırıktı</Text><BeginOffset>644</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yardımcısı Tolga, defterine çizdiği krokiyi göstererek vardığı sonucu anlattı</Text><BeginOffset>694</BeginOffset><EndOffset>771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstererek</Text><BeginOffset>738</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>vardığı sonucu anlattı</Text><BeginOffset>749</BeginOffset><EndOffset>771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>defterine çizdiği krokiyi göstererek</Text><BeginOffset>712</BeginOffset><EndOffset>748</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yardımcısı Tolga, defterine çizdiği krokiyi göstererek vardığı sonucu anlattı</Text><BeginOffset>694</BeginOffset><EndOffset>771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hırsız gece yarısından sonra yangın merdiveninden tırmanmış, ihtiyar gürültüye uyanınca da eline geçen pirinç şamdanla kafasına vurmuştu</Text><BeginOffset>773</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hırsız gece yarısından sonra yangın merdiveninden tırmanmış</Text><BeginOffset>773</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ihtiyar gürültüye uyanınca da eline geçen pirinç şamdanla kafasına vurmuştu</Text><BeginOffset>834</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>uyanınca da</Text><BeginOffset>852</BeginOffset><EndOffset>863</EndOffset></Span></Conn>
    <Arg1><Span><Text>eline geçen pirinç şamdanla kafasına vurmuştu</Text><BeginOffset>864</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ihtiyar gürültüye uyanınca</Text><BeginOffset>834</BeginOffset><EndOffset>860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>911</BeginOffset><EndOffset>919</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hırsız gece yarısından sonra yangın merdiveninden tırmanmış, ihtiyar gürültüye uyanınca da eline geçen pirinç şamdanla kafasına vurmuştu</Text><BeginOffset>773</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ters gitmiş, sıradan bir soygundu bu</Text><BeginOffset>920</BeginOffset><EndOffset>956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yardımcısı Tolga, defterine çizdiği krokiyi göstererek vardığı sonucu anlattı. Hırsız gece yarısından sonra yangın merdiveninden tırmanmış, ihtiyar gürültüye uyanınca da eline geçen pirinç şamdanla kafasına vurmuştu. Kısacası ters gitmiş, sıradan bir soygundu bu</Text><BeginOffset>694</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nermin balkon kapısının önüne çömeldi ve eldivenli elini krem rengi halının üzerinde gezdirdi</Text><BeginOffset>958</BeginOffset><EndOffset>1051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>996</BeginOffset><EndOffset>998</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nermin balkon kapısının önüne çömeldi</Text><BeginOffset>958</BeginOffset><EndOffset>995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eldivenli elini krem rengi halının üzerinde gezdirdi</Text><BeginOffset>999</BeginOffset><EndOffset>1051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nermin balkon kapısının önüne çömeldi ve eldivenli elini krem rengi halının üzerinde gezdirdi</Text><BeginOffset>958</BeginOffset><EndOffset>1051</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dün gece yağmur kaçta başladı</Text><BeginOffset>1054</BeginOffset><EndOffset>1083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dün gece yağmur kaçta başladı</Text><BeginOffset>1054</BeginOffset><EndOffset>1083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On bir sularında, amirim</Text><BeginOffset>1087</BeginOffset><EndOffset>1111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>On bir sularında, amirim</Text><BeginOffset>1087</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bahçe çamur içinde, ama bu halıda tek bir leke yok</Text><BeginOffset>1115</BeginOffset><EndOffset>1165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1135</BeginOffset><EndOffset>1138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bahçe çamur içinde</Text><BeginOffset>1115</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu halıda tek bir leke yok</Text><BeginOffset>1139</BeginOffset><EndOffset>1165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Bahçe çamur içinde, ama bu halıda tek bir leke yok</Text><BeginOffset>1115</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Senin hırsız ya kanatlıydı ya da o merdivene hiç ayak basmadı</Text><BeginOffset>1167</BeginOffset><EndOffset>1228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>1180</BeginOffset><EndOffset>1182</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1194</BeginOffset><EndOffset>1199</EndOffset></Span></Conn>
    <Arg1><Span><Text>Senin hırsız</Text><BeginOffset>1167</BeginOffset><EndOffset>1179</EndOffset></Span><Span><Text>kanatlıydı</Text><BeginOffset>1183</BeginOffset><EndOffset>1193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o merdivene hiç ayak basmadı</Text><BeginOffset>1200</BeginOffset><EndOffset>1228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Senin hırsız ya kanatlıydı ya da o merdivene hiç ayak basmadı</Text><BeginOffset>1167</BeginOffset><EndOffset>1228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayakkabılarını çıkarmış olamaz mı</Text><BeginOffset>1232</BeginOffset><EndOffset>1265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ayakkabılarını çıkarmış olamaz mı</Text><BeginOffset>1232</BeginOffset><EndOffset>1265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olabilir</Text><BeginOffset>1269</BeginOffset><EndOffset>1277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>O halde</Text><BeginOffset>1279</BeginOffset><EndOffset>1286</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ayakkabılarını çıkarmış olamaz mı?"
"Olabilir</Text><BeginOffset>1232</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstanbul'un en terbiyeli katilini arıyoruz</Text><BeginOffset>1287</BeginOffset><EndOffset>1329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O halde İstanbul'un en terbiyeli katilini arıyoruz</Text><BeginOffset>1279</BeginOffset><EndOffset>1329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfak, evin geri kalanına hiç benzemeyen bir düzen içindeydi</Text><BeginOffset>1332</BeginOffset><EndOffset>1393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Mutfak, evin geri kalanına hiç benzemeyen bir düzen içindeydi</Text><BeginOffset>1332</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baharat kavanozları boy sırasına göre dizilmiş, bezler ütülü mendiller gibi katlanmıştı</Text><BeginOffset>1395</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Baharat kavanozları boy sırasına göre dizilmiş</Text><BeginOffset>1395</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bezler ütülü mendiller gibi katlanmıştı</Text><BeginOffset>1443</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mutfak, evin geri kalanına hiç benzemeyen bir düzen içindeydi. Baharat kavanozları boy sırasına göre dizilmiş, bezler ütülü mendiller gibi katlanmıştı</Text><BeginOffset>1332</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bulaşıklıkta, ancak misafire çıkarılacak cinsten yaldızlı iki kahve fincanı duruyordu</Text><BeginOffset>1484</BeginOffset><EndOffset>1569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Bulaşıklıkta, ancak misafire çıkarılacak cinsten yaldızlı iki kahve fincanı duruyordu</Text><BeginOffset>1484</BeginOffset><EndOffset>1569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâmil Bey o akşam tanıdığı birini ağırlamış olmalıydı</Text><BeginOffset>1571</BeginOffset><EndOffset>1624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1626</BeginOffset><EndOffset>1631</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâmil Bey o akşam tanıdığı birini ağırlamış olmalıydı</Text><BeginOffset>1571</BeginOffset><EndOffset>1624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapısına üç kilit taktıran bir adam yabancıya kahve pişirmezdi</Text><BeginOffset>1632</BeginOffset><EndOffset>1694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Bulaşıklıkta, ancak misafire çıkarılacak cinsten yaldızlı iki kahve fincanı duruyordu. Kâmil Bey o akşam tanıdığı birini ağırlamış olmalıydı, çünkü kapısına üç kilit taktıran bir adam yabancıya kahve pişirmezdi</Text><BeginOffset>1484</BeginOffset><EndOffset>1694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Albümlerde de bir tuhaflık vardı</Text><BeginOffset>1696</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Albümlerde de bir tuhaflık vardı</Text><BeginOffset>1696</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yere saçılanların hepsi çocuklara satılan türden ucuz serilerle doluydu. Rafta ise yalnızca bir cildin yeri boştu</Text><BeginOffset>1730</BeginOffset><EndOffset>1843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1809</BeginOffset><EndOffset>1812</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yere saçılanların hepsi çocuklara satılan türden ucuz serilerle doluydu</Text><BeginOffset>1730</BeginOffset><EndOffset>1801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rafta</Text><BeginOffset>1803</BeginOffset><EndOffset>1808</EndOffset></Span><Span><Text>yalnızca bir cildin yeri boştu</Text><BeginOffset>1813</BeginOffset><EndOffset>1843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyordu</Text><BeginOffset>1902</BeginOffset><EndOffset>1920</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yere saçılanların hepsi çocuklara satılan türden ucuz serilerle doluydu. Rafta ise yalnızca bir cildin yeri boştu</Text><BeginOffset>1730</BeginOffset><EndOffset>1843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, gelen kişinin neyi nerede bulacağını önceden bildiği anlamına geliyordu</Text><BeginOffset>1845</BeginOffset><EndOffset>1920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, gelen kişinin neyi nerede bulacağını önceden bildiği anlamına geliyordu</Text><BeginOffset>1845</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıcı Dursun Efendi'yi kazan dairesinin yanındaki penceresiz odasında dinlediler</Text><BeginOffset>1922</BeginOffset><EndOffset>2003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kapıcı Dursun Efendi'yi kazan dairesinin yanındaki penceresiz odasında dinlediler</Text><BeginOffset>1922</BeginOffset><EndOffset>2003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sabahtan beri üçüncü kez anlattığı hikâyeyi, kasketini dizinde evirip çevirerek baştan aldı</Text><BeginOffset>2005</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çevirerek</Text><BeginOffset>2080</BeginOffset><EndOffset>2089</EndOffset></Span></Conn>
    <Arg1><Span><Text>baştan aldı</Text><BeginOffset>2090</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahtan beri üçüncü kez anlattığı hikâyeyi, kasketini dizinde evirip çevirerek</Text><BeginOffset>2010</BeginOffset><EndOffset>2089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Adam sabahtan beri üçüncü kez anlattığı hikâyeyi, kasketini dizinde evirip çevirerek baştan aldı</Text><BeginOffset>2005</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zili iki kere çalmış, ses gelmeyince kendisindeki yedek anahtarı kullanmıştı</Text><BeginOffset>2103</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Zili iki kere çalmış</Text><BeginOffset>2103</BeginOffset><EndOffset>2123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses gelmeyince kendisindeki yedek anahtarı kullanmıştı</Text><BeginOffset>2125</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>gelmeyince</Text><BeginOffset>2129</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendisindeki yedek anahtarı kullanmıştı</Text><BeginOffset>2140</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses gelmeyince</Text><BeginOffset>2125</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zili iki kere çalmış, ses gelmeyince kendisindeki yedek anahtarı kullanmıştı</Text><BeginOffset>2103</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı yalnızca çekilmişti</Text><BeginOffset>2181</BeginOffset><EndOffset>2205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2207</BeginOffset><EndOffset>2214</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kapı yalnızca çekilmişti</Text><BeginOffset>2181</BeginOffset><EndOffset>2205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâmil Bey çöpü verdiği dakikada üç kilidin üçünü de çevirir, üstüne bir de zinciri takardı</Text><BeginOffset>2215</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bir de</Text><BeginOffset>2283</BeginOffset><EndOffset>2289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halbuki Kâmil Bey çöpü verdiği dakikada üç kilidin üçünü de çevirir</Text><BeginOffset>2207</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstüne</Text><BeginOffset>2276</BeginOffset><EndOffset>2282</EndOffset></Span><Span><Text>zinciri takardı</Text><BeginOffset>2290</BeginOffset><EndOffset>2305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Halbuki Kâmil Bey çöpü verdiği dakikada üç kilidin üçünü de çevirir, üstüne bir de zinciri takardı</Text><BeginOffset>2207</BeginOffset><EndOffset>2305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam apartmana kimin girip çıktığını bilmiyordu Dursun Efendi</Text><BeginOffset>2307</BeginOffset><EndOffset>2369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Akşam apartmana kimin girip çıktığını bilmiyordu Dursun Efendi</Text><BeginOffset>2307</BeginOffset><EndOffset>2369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O saatlerde köşedeki kahvede, tuttuğu takımın üç gol yiyişini seyretmekle meşguldü</Text><BeginOffset>2371</BeginOffset><EndOffset>2453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2472</BeginOffset><EndOffset>2475</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akşam apartmana kimin girip çıktığını bilmiyordu Dursun Efendi. O saatlerde köşedeki kahvede, tuttuğu takımın üç gol yiyişini seyretmekle meşguldü</Text><BeginOffset>2307</BeginOffset><EndOffset>2453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Girişteki kamera</Text><BeginOffset>2455</BeginOffset><EndOffset>2471</EndOffset></Span><Span><Text>göstermelikti</Text><BeginOffset>2476</BeginOffset><EndOffset>2489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Girişteki kamera ise göstermelikti</Text><BeginOffset>2455</BeginOffset><EndOffset>2489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aidatlar toplanamadığından kablosu iki yıldır bağlanmamıştı</Text><BeginOffset>2491</BeginOffset><EndOffset>2550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>toplanamadığından</Text><BeginOffset>2500</BeginOffset><EndOffset>2517</EndOffset></Span></Conn>
    <Arg1><Span><Text>kablosu iki yıldır bağlanmamıştı</Text><BeginOffset>2518</BeginOffset><EndOffset>2550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aidatlar toplanamadığından</Text><BeginOffset>2491</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aidatlar toplanamadığından kablosu iki yıldır bağlanmamıştı</Text><BeginOffset>2491</BeginOffset><EndOffset>2550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğleye kadar bütün daireleri dolaştılar</Text><BeginOffset>2552</BeginOffset><EndOffset>2591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öğleye kadar bütün daireleri dolaştılar</Text><BeginOffset>2552</BeginOffset><EndOffset>2591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse bir şey duymamıştı</Text><BeginOffset>2593</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>2619</BeginOffset><EndOffset>2625</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse bir şey duymamıştı</Text><BeginOffset>2593</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt katta oturan emekli hemşire, dizisinin reklam arasında yukarıdan bir cam şangırtısı geldiğini hatırlıyordu</Text><BeginOffset>2626</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız alt katta oturan emekli hemşire, dizisinin reklam arasında yukarıdan bir cam şangırtısı geldiğini hatırlıyordu</Text><BeginOffset>2619</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizi on buçukta bitiyordu</Text><BeginOffset>2738</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>2765</BeginOffset><EndOffset>2776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnız alt katta oturan emekli hemşire, dizisinin reklam arasında yukarıdan bir cam şangırtısı geldiğini hatırlıyordu. Dizi on buçukta bitiyordu</Text><BeginOffset>2619</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cam yağmur başlamadan önce kırılmıştı</Text><BeginOffset>2777</BeginOffset><EndOffset>2814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>2799</BeginOffset><EndOffset>2803</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmıştı</Text><BeginOffset>2804</BeginOffset><EndOffset>2814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmur başlamadan</Text><BeginOffset>2781</BeginOffset><EndOffset>2798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla cam yağmur başlamadan önce kırılmıştı</Text><BeginOffset>2765</BeginOffset><EndOffset>2814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, rahmetlinin tek akrabasının ayda bir uğrayan, her gelişinde de merdivenlerde bağıra çağıra para isteyen bir yeğen olduğunu anlattı</Text><BeginOffset>2816</BeginOffset><EndOffset>2953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2883</BeginOffset><EndOffset>2885</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayda bir uğrayan</Text><BeginOffset>2851</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gelişinde</Text><BeginOffset>2869</BeginOffset><EndOffset>2882</EndOffset></Span><Span><Text>merdivenlerde bağıra çağıra para isteyen</Text><BeginOffset>2886</BeginOffset><EndOffset>2926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kadın, rahmetlinin tek akrabasının ayda bir uğrayan, her gelişinde de merdivenlerde bağıra çağıra para isteyen bir yeğen olduğunu anlattı</Text><BeginOffset>2816</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tünel'deki dükkânın komşusu olan yaşlı sahaf, kayıp cildin içindekiler hakkında epey bilgi sahibiydi</Text><BeginOffset>2955</BeginOffset><EndOffset>3055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tünel'deki dükkânın komşusu olan yaşlı sahaf, kayıp cildin içindekiler hakkında epey bilgi sahibiydi</Text><BeginOffset>2955</BeginOffset><EndOffset>3055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâmil Bey'in yıllar önce bir terekeden yok pahasına aldığı, baskı hatalı dört Osmanlı pulu o albümde duruyordu</Text><BeginOffset>3057</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kâmil Bey'in yıllar önce bir terekeden yok pahasına aldığı, baskı hatalı dört Osmanlı pulu o albümde duruyordu</Text><BeginOffset>3057</BeginOffset><EndOffset>3167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördünün toplam değeri Boğaz'da küçük bir daire kadardı</Text><BeginOffset>3169</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dördünün toplam değeri Boğaz'da küçük bir daire kadardı</Text><BeginOffset>3169</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İhtiyar onları bugüne dek hiçbir müşteriye göstermemişti</Text><BeginOffset>3226</BeginOffset><EndOffset>3282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İhtiyar onları bugüne dek hiçbir müşteriye göstermemişti</Text><BeginOffset>3226</BeginOffset><EndOffset>3282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeğeni akşamüstü Bomonti'deki bir oto yıkamacıda buldular</Text><BeginOffset>3284</BeginOffset><EndOffset>3341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yeğeni akşamüstü Bomonti'deki bir oto yıkamacıda buldular</Text><BeginOffset>3284</BeginOffset><EndOffset>3341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz beş yaşlarında, tırnaklarını dibine kadar yemiş, uykusuz bir adamdı</Text><BeginOffset>3343</BeginOffset><EndOffset>3415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz beş yaşlarında, tırnaklarını dibine kadar yemiş, uykusuz bir adamdı</Text><BeginOffset>3343</BeginOffset><EndOffset>3415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorgu odasında önüne konan çaya dokunmadı ve amcasını bayramdan beri görmediğine yemin etti</Text><BeginOffset>3417</BeginOffset><EndOffset>3508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3459</BeginOffset><EndOffset>3461</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorgu odasında önüne konan çaya dokunmadı</Text><BeginOffset>3417</BeginOffset><EndOffset>3458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>amcasını bayramdan beri görmediğine yemin etti</Text><BeginOffset>3462</BeginOffset><EndOffset>3508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sorgu odasında önüne konan çaya dokunmadı ve amcasını bayramdan beri görmediğine yemin etti</Text><BeginOffset>3417</BeginOffset><EndOffset>3508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nermin onu sıkıştırmak yerine uzun uzun çocukluğundan, amcasının dükkânında geçirdiği yaz tatillerinden konuşturdu</Text><BeginOffset>3510</BeginOffset><EndOffset>3624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>3533</BeginOffset><EndOffset>3539</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzun uzun çocukluğundan, amcasının dükkânında geçirdiği yaz tatillerinden konuşturdu</Text><BeginOffset>3540</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu sıkıştırmak</Text><BeginOffset>3517</BeginOffset><EndOffset>3532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Nermin onu sıkıştırmak yerine uzun uzun çocukluğundan, amcasının dükkânında geçirdiği yaz tatillerinden konuşturdu</Text><BeginOffset>3510</BeginOffset><EndOffset>3624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam anlattıkça gevşiyordu</Text><BeginOffset>3626</BeginOffset><EndOffset>3652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlattıkça</Text><BeginOffset>3631</BeginOffset><EndOffset>3641</EndOffset></Span></Conn>
    <Arg1><Span><Text>gevşiyordu</Text><BeginOffset>3642</BeginOffset><EndOffset>3652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anlattıkça</Text><BeginOffset>3631</BeginOffset><EndOffset>3641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Adam anlattıkça gevşiyordu</Text><BeginOffset>3626</BeginOffset><EndOffset>3652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ara gözleri bile doldu</Text><BeginOffset>3654</BeginOffset><EndOffset>3680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir ara gözleri bile doldu</Text><BeginOffset>3654</BeginOffset><EndOffset>3680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimseye zararı yoktu," dedi titrek bir sesle</Text><BeginOffset>3683</BeginOffset><EndOffset>3727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Kimseye zararı yoktu," dedi titrek bir sesle</Text><BeginOffset>3683</BeginOffset><EndOffset>3727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yeşil albüm için adam mı öldürülür</Text><BeginOffset>3730</BeginOffset><EndOffset>3768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bir yeşil albüm için adam mı öldürülür</Text><BeginOffset>3730</BeginOffset><EndOffset>3768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tolga'nın kalemi kâğıdın üstünde durdu</Text><BeginOffset>3771</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tolga'nın kalemi kâğıdın üstünde durdu</Text><BeginOffset>3771</BeginOffset><EndOffset>3809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıp albümün rengini o dakikaya kadar kendileri de bilmiyordu</Text><BeginOffset>3811</BeginOffset><EndOffset>3873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kayıp albümün rengini o dakikaya kadar kendileri de bilmiyordu</Text><BeginOffset>3811</BeginOffset><EndOffset>3873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nermin dosyayı ağır ağır kapattı ve soğumuş çayı masanın kenarına çekti</Text><BeginOffset>3875</BeginOffset><EndOffset>3946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3908</BeginOffset><EndOffset>3910</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nermin dosyayı ağır ağır kapattı</Text><BeginOffset>3875</BeginOffset><EndOffset>3907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğumuş çayı masanın kenarına çekti</Text><BeginOffset>3911</BeginOffset><EndOffset>3946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Nermin dosyayı ağır ağır kapattı ve soğumuş çayı masanın kenarına çekti</Text><BeginOffset>3875</BeginOffset><EndOffset>3946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avukatınız varsa şimdi arayın," dedi</Text><BeginOffset>3949</BeginOffset><EndOffset>3985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3960</BeginOffset><EndOffset>3965</EndOffset></Span></Conn>
    <Arg1><Span><Text>şimdi arayın</Text><BeginOffset>3966</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avukatınız varsa</Text><BeginOffset>3949</BeginOffset><EndOffset>3965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>Yoksa</Text><BeginOffset>3988</BeginOffset><EndOffset>3993</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avukatınız varsa şimdi arayın</Text><BeginOffset>3949</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>barodan birini çağıralım</Text><BeginOffset>3994</BeginOffset><EndOffset>4018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Avukatınız varsa şimdi arayın," dedi. "Yoksa barodan birini çağıralım</Text><BeginOffset>3949</BeginOffset><EndOffset>4018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gecemiz uzun olacak</Text><BeginOffset>4020</BeginOffset><EndOffset>4039</EndOffset></Span></Arg2>
  </Relation>
</Document>
