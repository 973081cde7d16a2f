<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karasöğüt Höyüğü, İç Batı Anadolu'yu kıyı ovalarına bağlayan doğal geçitlerden birinin ağzında, bugün kurumuş olan bir gölün kuzey kenarında yer almaktadır</Text><BeginOffset>55</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık dört hektarlık bir alana yayılan höyüğün ova seviyesinden yüksekliği on bir metredir</Text><BeginOffset>212</BeginOffset><EndOffset>305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık dört hektarlık bir alana yayılan höyüğün ova seviyesinden yüksekliği on bir metredir</Text><BeginOffset>212</BeginOffset><EndOffset>305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yerleşme ilk kez 1960'lı yıllardaki bir yüzey araştırmasında saptanmış, ancak uzun süre kazı programlarının dışında kalmıştır</Text><BeginOffset>307</BeginOffset><EndOffset>432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>379</BeginOffset><EndOffset>384</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yerleşme ilk kez 1960'lı yıllardaki bir yüzey araştırmasında saptanmış</Text><BeginOffset>307</BeginOffset><EndOffset>377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzun süre kazı programlarının dışında kalmıştır</Text><BeginOffset>385</BeginOffset><EndOffset>432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yerleşme ilk kez 1960'lı yıllardaki bir yüzey araştırmasında saptanmış, ancak uzun süre kazı programlarının dışında kalmıştır</Text><BeginOffset>307</BeginOffset><EndOffset>432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğu yamacının sulama kanalı inşaatında tahrip edilmesi üzerine müze başkanlığında kurtarma kazılarına başlanmıştır</Text><BeginOffset>434</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>490</BeginOffset><EndOffset>497</EndOffset></Span></Conn>
    <Arg1><Span><Text>müze başkanlığında kurtarma kazılarına başlanmıştır</Text><BeginOffset>498</BeginOffset><EndOffset>549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğu yamacının sulama kanalı inşaatında tahrip edilmesi</Text><BeginOffset>434</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Doğu yamacının sulama kanalı inşaatında tahrip edilmesi üzerine müze başkanlığında kurtarma kazılarına başlanmıştır</Text><BeginOffset>434</BeginOffset><EndOffset>549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yazıda, son üç sezonda açığa çıkarılan depolama birimleri tanıtılacak ve bunların topluluğun örgütlenme biçimi hakkında verdiği ipuçları tartışılacaktır</Text><BeginOffset>551</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>624</BeginOffset><EndOffset>626</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yazıda, son üç sezonda açığa çıkarılan depolama birimleri tanıtılacak</Text><BeginOffset>551</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların topluluğun örgütlenme biçimi hakkında verdiği ipuçları tartışılacaktır</Text><BeginOffset>627</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yazıda, son üç sezonda açığa çıkarılan depolama birimleri tanıtılacak ve bunların topluluğun örgütlenme biçimi hakkında verdiği ipuçları tartışılacaktır</Text><BeginOffset>551</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazı alanında üst üste üç yapı katı belirlenmiştir</Text><BeginOffset>708</BeginOffset><EndOffset>758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kazı alanında üst üste üç yapı katı belirlenmiştir</Text><BeginOffset>708</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En alttaki üçüncü kat, taban suyu çalışmaya izin vermediğinden, yalnızca dar bir sondajdan bilinmektedir</Text><BeginOffset>760</BeginOffset><EndOffset>864</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>vermediğinden</Text><BeginOffset>809</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>yalnızca dar bir sondajdan bilinmektedir</Text><BeginOffset>824</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taban suyu çalışmaya izin vermediğinden</Text><BeginOffset>783</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>877</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>En alttaki üçüncü kat, taban suyu çalışmaya izin vermediğinden, yalnızca dar bir sondajdan bilinmektedir</Text><BeginOffset>760</BeginOffset><EndOffset>864</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci kat</Text><BeginOffset>866</BeginOffset><EndOffset>876</EndOffset></Span><Span><Text>şiddetli bir yangınla son bulduğu için olağanüstü iyi korunmuştur</Text><BeginOffset>881</BeginOffset><EndOffset>946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>915</BeginOffset><EndOffset>919</EndOffset></Span></Conn>
    <Arg1><Span><Text>olağanüstü iyi korunmuştur</Text><BeginOffset>920</BeginOffset><EndOffset>946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şiddetli bir yangınla son bulduğu</Text><BeginOffset>881</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci kat ise şiddetli bir yangınla son bulduğu için olağanüstü iyi korunmuştur</Text><BeginOffset>866</BeginOffset><EndOffset>946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kerpiç duvarlar ateşin etkisiyle pişerek tuğla kadar sertleşmiş, çöken dam odalardaki eşyanın üzerini bir kapak gibi örtmüştür</Text><BeginOffset>948</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>pişerek</Text><BeginOffset>981</BeginOffset><EndOffset>988</EndOffset></Span></Conn>
    <Arg1><Span><Text>tuğla kadar sertleşmiş</Text><BeginOffset>989</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ateşin etkisiyle pişerek</Text><BeginOffset>964</BeginOffset><EndOffset>988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kerpiç duvarlar ateşin etkisiyle pişerek tuğla kadar sertleşmiş</Text><BeginOffset>948</BeginOffset><EndOffset>1011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çöken dam odalardaki eşyanın üzerini bir kapak gibi örtmüştür</Text><BeginOffset>1013</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Öyle ki</Text><BeginOffset>1076</BeginOffset><EndOffset>1083</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kerpiç duvarlar ateşin etkisiyle pişerek tuğla kadar sertleşmiş, çöken dam odalardaki eşyanın üzerini bir kapak gibi örtmüştür</Text><BeginOffset>948</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı kapların ağzındaki kil tıkaçlar bile yerinde bulunmuştur</Text><BeginOffset>1084</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öyle ki bazı kapların ağzındaki kil tıkaçlar bile yerinde bulunmuştur</Text><BeginOffset>1076</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kömürleşmiş tohumlardan alınan altı radyokarbon örneği, yangını MÖ 2550 ile 2450 arasına tarihlemektedir</Text><BeginOffset>1147</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kömürleşmiş tohumlardan alınan altı radyokarbon örneği, yangını MÖ 2550 ile 2450 arasına tarihlemektedir</Text><BeginOffset>1147</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci katta birbirinden belirgin biçimde ayrılan iki depolama düzeni görülür</Text><BeginOffset>1253</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci katta birbirinden belirgin biçimde ayrılan iki depolama düzeni görülür</Text><BeginOffset>1253</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Konutların arka odalarında, tabana yarı yarıya gömülmüş iki ya da üç küp bulunmaktadır. Bunların toplam hacmi, beş kişilik bir ailenin ancak yedi sekiz aylık tahıl gereksinimini karşılayacak düzeydedir. Buna karşılık tepenin ortasındaki 14 numaralı yapıda, sıralar halinde dizilmiş kırk altı küp ele geçmiştir</Text><BeginOffset>1332</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Konutların arka odalarında, tabana yarı yarıya gömülmüş iki ya da üç küp bulunmaktadır</Text><BeginOffset>1332</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların toplam hacmi, beş kişilik bir ailenin ancak yedi sekiz aylık tahıl gereksinimini karşılayacak düzeydedir</Text><BeginOffset>1420</BeginOffset><EndOffset>1533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="ALTLEX">
    <Conn><Span><Text>Buna karşılık</Text><BeginOffset>1535</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>Konutların arka odalarında, tabana yarı yarıya gömülmüş iki ya da üç küp bulunmaktadır. Bunların toplam hacmi, beş kişilik bir ailenin ancak yedi sekiz aylık tahıl gereksinimini karşılayacak düzeydedir</Text><BeginOffset>1332</BeginOffset><EndOffset>1533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tepenin ortasındaki 14 numaralı yapıda, sıralar halinde dizilmiş kırk altı küp ele geçmiştir</Text><BeginOffset>1549</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Buna karşılık tepenin ortasındaki 14 numaralı yapıda, sıralar halinde dizilmiş kırk altı küp ele geçmiştir</Text><BeginOffset>1535</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapıda ne bir ocağa rastlanmış ne de günlük kullanıma ait kap kacak bulunmuştur</Text><BeginOffset>1643</BeginOffset><EndOffset>1722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1650</BeginOffset><EndOffset>1652</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1674</BeginOffset><EndOffset>1679</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapıda</Text><BeginOffset>1643</BeginOffset><EndOffset>1649</EndOffset></Span><Span><Text>bir ocağa rastlanmış</Text><BeginOffset>1653</BeginOffset><EndOffset>1673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>günlük kullanıma ait kap kacak bulunmuştur</Text><BeginOffset>1680</BeginOffset><EndOffset>1722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>1724</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapıda ne bir ocağa rastlanmış ne de günlük kullanıma ait kap kacak bulunmuştur</Text><BeginOffset>1643</BeginOffset><EndOffset>1722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burası bir konut olamaz</Text><BeginOffset>1736</BeginOffset><EndOffset>1759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Dolayısıyla burası bir konut olamaz</Text><BeginOffset>1724</BeginOffset><EndOffset>1759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapıyı kuranlar, ürünü nemden korumak için tabana kalın bir çakıl tabakası sermiş ve duvarları defalarca kireçle sıvamıştır</Text><BeginOffset>1761</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1799</BeginOffset><EndOffset>1803</EndOffset></Span></Conn>
    <Arg1><Span><Text>tabana kalın bir çakıl tabakası sermiş ve duvarları defalarca kireçle sıvamıştır</Text><BeginOffset>1804</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ürünü nemden korumak</Text><BeginOffset>1778</BeginOffset><EndOffset>1798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1843</BeginOffset><EndOffset>1845</EndOffset></Span></Conn>
    <Arg1><Span><Text>tabana kalın bir çakıl tabakası sermiş</Text><BeginOffset>1804</BeginOffset><EndOffset>1842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvarları defalarca kireçle sıvamıştır</Text><BeginOffset>1846</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yapıyı kuranlar, ürünü nemden korumak için tabana kalın bir çakıl tabakası sermiş ve duvarları defalarca kireçle sıvamıştır</Text><BeginOffset>1761</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu ambar kime aitti</Text><BeginOffset>1886</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kime</Text><BeginOffset>1895</BeginOffset><EndOffset>1899</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akla gelen ilk yanıt, artı ürüne el koyan bir yönetici ailedir</Text><BeginOffset>1907</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu ambar kime aitti</Text><BeginOffset>1886</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1971</BeginOffset><EndOffset>1978</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akla gelen ilk yanıt, artı ürüne el koyan bir yönetici ailedir</Text><BeginOffset>1907</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çağdaş merkezlerin birçoğunda büyük depolar, surla ayrılmış bir bey konağının içinde yer alır</Text><BeginOffset>1979</BeginOffset><EndOffset>2072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2074</BeginOffset><EndOffset>2083</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akla gelen ilk yanıt, artı ürüne el koyan bir yönetici ailedir. Nitekim çağdaş merkezlerin birçoğunda büyük depolar, surla ayrılmış bir bey konağının içinde yer alır</Text><BeginOffset>1907</BeginOffset><EndOffset>2072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karasöğüt'teki veriler bu modele uymamaktadır</Text><BeginOffset>2084</BeginOffset><EndOffset>2129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>2131</BeginOffset><EndOffset>2138</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne var ki Karasöğüt'teki veriler bu modele uymamaktadır</Text><BeginOffset>2074</BeginOffset><EndOffset>2129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yapının kapısı doğrudan herkesin kullandığı meydana açılmaktadır</Text><BeginOffset>2140</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>2206</BeginOffset><EndOffset>2212</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez, yapının kapısı doğrudan herkesin kullandığı meydana açılmaktadır</Text><BeginOffset>2131</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tıkaçlar üzerinde tek bir mührün değil, on dokuz ayrı mührün baskısı vardır</Text><BeginOffset>2214</BeginOffset><EndOffset>2289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Dahası, tıkaçlar üzerinde tek bir mührün değil, on dokuz ayrı mührün baskısı vardır</Text><BeginOffset>2206</BeginOffset><EndOffset>2289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küpler tek bir kişinin malı olsaydı böyle bir çeşitlilikle karşılaşmamamız gerekirdi</Text><BeginOffset>2291</BeginOffset><EndOffset>2375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>2319</BeginOffset><EndOffset>2326</EndOffset></Span></Conn>
    <Arg1><Span><Text>böyle bir çeşitlilikle karşılaşmamamız gerekirdi</Text><BeginOffset>2327</BeginOffset><EndOffset>2375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küpler tek bir kişinin malı olsaydı</Text><BeginOffset>2291</BeginOffset><EndOffset>2326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Küpler tek bir kişinin malı olsaydı böyle bir çeşitlilikle karşılaşmamamız gerekirdi</Text><BeginOffset>2291</BeginOffset><EndOffset>2375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mühürlerden beşinin aslı farklı evlerin tabanlarında bulunmuştur</Text><BeginOffset>2377</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Bu da</Text><BeginOffset>2443</BeginOffset><EndOffset>2448</EndOffset></Span><Span><Text>anlamına gelmektedir</Text><BeginOffset>2498</BeginOffset><EndOffset>2518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mühürlerden beşinin aslı farklı evlerin tabanlarında bulunmuştur</Text><BeginOffset>2377</BeginOffset><EndOffset>2441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu da her hanenin ortak ambarda kendi payını sakladığı anlamına gelmektedir</Text><BeginOffset>2443</BeginOffset><EndOffset>2518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2538</BeginOffset><EndOffset>2540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dahası, tıkaçlar üzerinde tek bir mührün değil, on dokuz ayrı mührün baskısı vardır. Küpler tek bir kişinin malı olsaydı böyle bir çeşitlilikle karşılaşmamamız gerekirdi. Mühürlerden beşinin aslı farklı evlerin tabanlarında bulunmuştur. Bu da her hanenin ortak ambarda kendi payını sakladığı anlamına gelmektedir</Text><BeginOffset>2206</BeginOffset><EndOffset>2518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bitki kalıntıları</Text><BeginOffset>2520</BeginOffset><EndOffset>2537</EndOffset></Span><Span><Text>aynı yönde bilgi vermektedir</Text><BeginOffset>2541</BeginOffset><EndOffset>2569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bitki kalıntıları da aynı yönde bilgi vermektedir</Text><BeginOffset>2520</BeginOffset><EndOffset>2569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak örnekleri suda yüzdürüldükten sonra elde edilen taneler mikroskop altında türlerine ayrılmıştır. Evlerdeki tahıl kavuzundan arındırılmış durumda iken ambardaki buğday başakçık halinde saklanmıştır</Text><BeginOffset>2571</BeginOffset><EndOffset>2774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2608</BeginOffset><EndOffset>2613</EndOffset></Span></Conn>
    <Arg1><Span><Text>elde edilen taneler mikroskop altında türlerine ayrılmıştır</Text><BeginOffset>2614</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak örnekleri suda yüzdürüldükten</Text><BeginOffset>2571</BeginOffset><EndOffset>2607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Toprak örnekleri suda yüzdürüldükten sonra elde edilen taneler mikroskop altında türlerine ayrılmıştır</Text><BeginOffset>2571</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evlerdeki tahıl kavuzundan arındırılmış durumda iken ambardaki buğday başakçık halinde saklanmıştır</Text><BeginOffset>2675</BeginOffset><EndOffset>2774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>2723</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>ambardaki buğday başakçık halinde saklanmıştır</Text><BeginOffset>2728</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evlerdeki tahıl kavuzundan arındırılmış durumda</Text><BeginOffset>2675</BeginOffset><EndOffset>2722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evlerdeki tahıl kavuzundan arındırılmış durumda iken ambardaki buğday başakçık halinde saklanmıştır</Text><BeginOffset>2675</BeginOffset><EndOffset>2774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavuz, taneyi böceğe ve küfe karşı yıllarca koruyabilen doğal bir ambalajdır</Text><BeginOffset>2776</BeginOffset><EndOffset>2852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2854</BeginOffset><EndOffset>2861</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evlerdeki tahıl kavuzundan arındırılmış durumda iken ambardaki buğday başakçık halinde saklanmıştır. Kavuz, taneyi böceğe ve küfe karşı yıllarca koruyabilen doğal bir ambalajdır</Text><BeginOffset>2675</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ambarın günlük tüketime değil, tohumluğa ve kıtlık yıllarına ayrıldığı düşünülebilir</Text><BeginOffset>2862</BeginOffset><EndOffset>2946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Öyleyse ambarın günlük tüketime değil, tohumluğa ve kıtlık yıllarına ayrıldığı düşünülebilir</Text><BeginOffset>2854</BeginOffset><EndOffset>2946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Göl çökellerinden elde edilen polen kayıtları, söz konusu yüzyılda bölgede kurak dönemlerin sıklaştığını göstermektedir</Text><BeginOffset>2948</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Göl çökellerinden elde edilen polen kayıtları, söz konusu yüzyılda bölgede kurak dönemlerin sıklaştığını göstermektedir</Text><BeginOffset>2948</BeginOffset><EndOffset>3067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yangının nedeni henüz aydınlatılamamıştır</Text><BeginOffset>3069</BeginOffset><EndOffset>3110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yangının nedeni henüz aydınlatılamamıştır</Text><BeginOffset>3069</BeginOffset><EndOffset>3110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Enkazda insan iskeletine veya silaha rastlanmaması bir saldırı olasılığını zayıflatmakla birlikte bütünüyle ortadan kaldırmamaktadır</Text><BeginOffset>3112</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>3201</BeginOffset><EndOffset>3209</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütünüyle ortadan kaldırmamaktadır</Text><BeginOffset>3210</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir saldırı olasılığını zayıflatmakla</Text><BeginOffset>3163</BeginOffset><EndOffset>3200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Enkazda insan iskeletine veya silaha rastlanmaması bir saldırı olasılığını zayıflatmakla birlikte bütünüyle ortadan kaldırmamaktadır</Text><BeginOffset>3112</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Höyük sakinleri felaketin ardından yerleşmeyi terk etmemiş, molozu düzleyip evlerini eski temellerin üzerine yeniden kurmuştur</Text><BeginOffset>3246</BeginOffset><EndOffset>3372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Höyük sakinleri felaketin ardından yerleşmeyi terk etmemiş</Text><BeginOffset>3246</BeginOffset><EndOffset>3304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>molozu düzleyip evlerini eski temellerin üzerine yeniden kurmuştur</Text><BeginOffset>3306</BeginOffset><EndOffset>3372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>düzleyip</Text><BeginOffset>3313</BeginOffset><EndOffset>3321</EndOffset></Span></Conn>
    <Arg1><Span><Text>evlerini eski temellerin üzerine yeniden kurmuştur</Text><BeginOffset>3322</BeginOffset><EndOffset>3372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>molozu düzleyip</Text><BeginOffset>3306</BeginOffset><EndOffset>3321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3374</BeginOffset><EndOffset>3380</EndOffset></Span></Conn>
    <Arg1><Span><Text>molozu düzleyip evlerini eski temellerin üzerine yeniden kurmuştur</Text><BeginOffset>3306</BeginOffset><EndOffset>3372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ambar bir daha inşa edilmemiştir</Text><BeginOffset>3381</BeginOffset><EndOffset>3413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Yalnız ambar bir daha inşa edilmemiştir</Text><BeginOffset>3374</BeginOffset><EndOffset>3413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci katta onun yerini, avlusu yüksek bir duvarla çevrili büyük bir konut alır</Text><BeginOffset>3415</BeginOffset><EndOffset>3496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Birinci katta onun yerini, avlusu yüksek bir duvarla çevrili büyük bir konut alır</Text><BeginOffset>3415</BeginOffset><EndOffset>3496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortak mülkiyetten kişisel denetime geçişi düşündüren bu değişim, kazılan alan genişledikçe daha iyi anlaşılacaktır</Text><BeginOffset>3498</BeginOffset><EndOffset>3612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>genişledikçe</Text><BeginOffset>3576</BeginOffset><EndOffset>3588</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha iyi anlaşılacaktır</Text><BeginOffset>3589</BeginOffset><EndOffset>3612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazılan alan genişledikçe</Text><BeginOffset>3563</BeginOffset><EndOffset>3588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu amaçla">
    <Conn/>
    <Arg1><Span><Text>Ortak mülkiyetten kişisel denetime geçişi düşündüren bu değişim, kazılan alan genişledikçe daha iyi anlaşılacaktır</Text><BeginOffset>3498</BeginOffset><EndOffset>3612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki sezon için hedefimiz, meydanın batısında jeofizik ölçümlerle saptanan ve ikinci bir ambar olabileceği düşünülen dikdörtgen planlı yapının açılmasıdır</Text><BeginOffset>3614</BeginOffset><EndOffset>3774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3695</BeginOffset><EndOffset>3697</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önümüzdeki sezon için hedefimiz, meydanın batısında jeofizik ölçümlerle saptanan</Text><BeginOffset>3614</BeginOffset><EndOffset>3694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci bir ambar olabileceği düşünülen</Text><BeginOffset>3698</BeginOffset><EndOffset>3736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki sezon için hedefimiz, meydanın batısında jeofizik ölçümlerle saptanan ve ikinci bir ambar olabileceği düşünülen dikdörtgen planlı yapının açılmasıdır</Text><BeginOffset>3614</BeginOffset><EndOffset>3774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmalarımıza emeği geçen öğrencilere ve Karasöğüt köyü halkına teşekkür ederiz</Text><BeginOffset>3776</BeginOffset><EndOffset>3857</EndOffset></Span></Arg2>
  </Relation>
</Document>
