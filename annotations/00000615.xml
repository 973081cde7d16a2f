<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Işıkları tamamen kapatabilir miyiz lütfen</Text><BeginOffset>31</BeginOffset><EndOffset>72</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>74</BeginOffset><EndOffset>85</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Teşekkürler</Text><BeginOffset>74</BeginOffset><EndOffset>85</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda, üzerinde dört yıl çalıştığım video oyununun en iyi ekran görüntüsüne bakıyorsunuz</Text><BeginOffset>87</BeginOffset><EndOffset>177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda, üzerinde dört yıl çalıştığım video oyununun en iyi ekran görüntüsüne bakıyorsunuz</Text><BeginOffset>87</BeginOffset><EndOffset>177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi dinleyin</Text><BeginOffset>179</BeginOffset><EndOffset>193</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi dinleyin</Text><BeginOffset>179</BeginOffset><EndOffset>193</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solunuzda bir yerde su damlıyor, önünüzde ağır bir kapı gıcırdıyor ve arkanızda, oldukça yakında, bir şey nefes alıyor</Text><BeginOffset>195</BeginOffset><EndOffset>313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>262</BeginOffset><EndOffset>264</EndOffset></Span></Conn>
    <Arg1><Span><Text>Solunuzda bir yerde su damlıyor, önünüzde ağır bir kapı gıcırdıyor</Text><BeginOffset>195</BeginOffset><EndOffset>261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkanızda, oldukça yakında, bir şey nefes alıyor</Text><BeginOffset>265</BeginOffset><EndOffset>313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Solunuzda bir yerde su damlıyor, önünüzde ağır bir kapı gıcırdıyor ve arkanızda, oldukça yakında, bir şey nefes alıyor</Text><BeginOffset>195</BeginOffset><EndOffset>313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az önce salonun yarısı arkasına döndü</Text><BeginOffset>315</BeginOffset><EndOffset>352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Az önce salonun yarısı arkasına döndü</Text><BeginOffset>315</BeginOffset><EndOffset>352</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size hiçbir şey göstermedim, ama hepinizin kafasında duvarları ve tavanı ve büyüklüğü olan bir mağara var</Text><BeginOffset>354</BeginOffset><EndOffset>459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>383</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Size hiçbir şey göstermedim</Text><BeginOffset>354</BeginOffset><EndOffset>381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepinizin kafasında duvarları ve tavanı ve büyüklüğü olan bir mağara var</Text><BeginOffset>387</BeginOffset><EndOffset>459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>461</BeginOffset><EndOffset>463</EndOffset></Span></Conn>
    <Arg1><Span><Text>ama hepinizin kafasında duvarları ve tavanı ve büyüklüğü olan bir mağara var</Text><BeginOffset>383</BeginOffset><EndOffset>459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o mağara, benim çizebileceğim her şeyden daha korkunç</Text><BeginOffset>464</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve o mağara, benim çizebileceğim her şeyden daha korkunç</Text><BeginOffset>461</BeginOffset><EndOffset>517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıkları açabiliriz</Text><BeginOffset>519</BeginOffset><EndOffset>538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Işıkları açabiliriz</Text><BeginOffset>519</BeginOffset><EndOffset>538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kariyerime büyük bir stüdyoda grafik programcısı olarak başladım</Text><BeginOffset>540</BeginOffset><EndOffset>608</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben kariyerime büyük bir stüdyoda grafik programcısı olarak başladım</Text><BeginOffset>540</BeginOffset><EndOffset>608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yılımı, yarış arabalarının üzerindeki yağmur damlalarının daha gerçekçi görünmesi için harcadım</Text><BeginOffset>610</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>695</BeginOffset><EndOffset>699</EndOffset></Span></Conn>
    <Arg1><Span><Text>harcadım</Text><BeginOffset>700</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yılımı, yarış arabalarının üzerindeki yağmur damlalarının daha gerçekçi görünmesi</Text><BeginOffset>610</BeginOffset><EndOffset>694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç yılımı, yarış arabalarının üzerindeki yağmur damlalarının daha gerçekçi görünmesi için harcadım</Text><BeginOffset>610</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim sektörümüzde ilerleme her zaman daha fazla piksel anlamına gelmiştir ve ben bunu hiç sorgulamamıştım</Text><BeginOffset>710</BeginOffset><EndOffset>816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>785</BeginOffset><EndOffset>787</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim sektörümüzde ilerleme her zaman daha fazla piksel anlamına gelmiştir</Text><BeginOffset>710</BeginOffset><EndOffset>784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu hiç sorgulamamıştım</Text><BeginOffset>788</BeginOffset><EndOffset>816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>818</BeginOffset><EndOffset>823</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve ben bunu hiç sorgulamamıştım</Text><BeginOffset>785</BeginOffset><EndOffset>816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün destek ekibimiz bana tuhaf bir e-posta iletti</Text><BeginOffset>824</BeginOffset><EndOffset>877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonra bir gün destek ekibimiz bana tuhaf bir e-posta iletti</Text><BeginOffset>818</BeginOffset><EndOffset>877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yedi yaşında bir oyuncu, son güncellemede lastik sesini değiştirdiğimiz için artık virajları alamadığından şikayet ediyordu</Text><BeginOffset>879</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>954</BeginOffset><EndOffset>958</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık virajları alamadığından şikayet ediyordu</Text><BeginOffset>959</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son güncellemede lastik sesini değiştirdiğimiz</Text><BeginOffset>907</BeginOffset><EndOffset>953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>On yedi yaşında bir oyuncu, son güncellemede lastik sesini değiştirdiğimiz için artık virajları alamadığından şikayet ediyordu</Text><BeginOffset>879</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesajın sonunda, önemsiz bir ayrıntı gibi, doğuştan kör olduğunu belirtmişti</Text><BeginOffset>1007</BeginOffset><EndOffset>1083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Mesajın sonunda, önemsiz bir ayrıntı gibi, doğuştan kör olduğunu belirtmişti</Text><BeginOffset>1007</BeginOffset><EndOffset>1083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir şaka olduğunu düşünerek onu çevrimiçi bir yarışa davet ettim</Text><BeginOffset>1085</BeginOffset><EndOffset>1155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>düşünerek</Text><BeginOffset>1109</BeginOffset><EndOffset>1118</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu çevrimiçi bir yarışa davet ettim</Text><BeginOffset>1119</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun bir şaka olduğunu düşünerek</Text><BeginOffset>1085</BeginOffset><EndOffset>1118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunun bir şaka olduğunu düşünerek onu çevrimiçi bir yarışa davet ettim</Text><BeginOffset>1085</BeginOffset><EndOffset>1155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni kendi oyunumda on bir saniye farkla yendi</Text><BeginOffset>1157</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beni kendi oyunumda on bir saniye farkla yendi</Text><BeginOffset>1157</BeginOffset><EndOffset>1203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu nasıl yapıyordu</Text><BeginOffset>1218</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1223</BeginOffset><EndOffset>1228</EndOffset></Span></Conn>
    <Arg1><Span><Text>Motorun sesinin bariyerlerden geri yansımasını dinliyordu</Text><BeginOffset>1240</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu nasıl yapıyordu</Text><BeginOffset>1218</BeginOffset><EndOffset>1238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Motorun sesinin bariyerlerden geri yansımasını dinliyordu</Text><BeginOffset>1240</BeginOffset><EndOffset>1297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz o yankıyı sadece atmosfer olsun diye koymuştuk</Text><BeginOffset>1299</BeginOffset><EndOffset>1349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1335</BeginOffset><EndOffset>1339</EndOffset></Span></Conn>
    <Arg1><Span><Text>koymuştuk</Text><BeginOffset>1340</BeginOffset><EndOffset>1349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yankıyı sadece atmosfer olsun</Text><BeginOffset>1303</BeginOffset><EndOffset>1334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1353</BeginOffset><EndOffset>1356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz o yankıyı sadece atmosfer olsun diye koymuştuk</Text><BeginOffset>1299</BeginOffset><EndOffset>1349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>1351</BeginOffset><EndOffset>1352</EndOffset></Span><Span><Text>bundan bütün pistin bir haritasını çıkarmıştı</Text><BeginOffset>1357</BeginOffset><EndOffset>1402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O ise bundan bütün pistin bir haritasını çıkarmıştı</Text><BeginOffset>1351</BeginOffset><EndOffset>1402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Menüleri okuyamadığı için her düğmeye kaç kez basması gerektiğini ezberlemişti</Text><BeginOffset>1404</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1425</BeginOffset><EndOffset>1429</EndOffset></Span></Conn>
    <Arg1><Span><Text>her düğmeye kaç kez basması gerektiğini ezberlemişti</Text><BeginOffset>1430</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Menüleri okuyamadığı</Text><BeginOffset>1404</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1484</BeginOffset><EndOffset>1486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Menüleri okuyamadığı için her düğmeye kaç kez basması gerektiğini ezberlemişti</Text><BeginOffset>1404</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun gibi binlerce kişi olduğunu öğrendim</Text><BeginOffset>1487</BeginOffset><EndOffset>1528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve onun gibi binlerce kişi olduğunu öğrendim</Text><BeginOffset>1484</BeginOffset><EndOffset>1528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar forumlarda buluşan, yüzlerce sayfalık rehberler yazan ve kendilerini hiç düşünmemiş olan oyunlara inatla tırmanan insanlardı</Text><BeginOffset>1530</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1591</BeginOffset><EndOffset>1593</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar forumlarda buluşan, yüzlerce sayfalık rehberler yazan</Text><BeginOffset>1530</BeginOffset><EndOffset>1590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendilerini hiç düşünmemiş olan oyunlara inatla tırmanan insanlardı</Text><BeginOffset>1594</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar forumlarda buluşan, yüzlerce sayfalık rehberler yazan ve kendilerini hiç düşünmemiş olan oyunlara inatla tırmanan insanlardı</Text><BeginOffset>1530</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden körler için yapılmış oyunları oynamadığını sorduğumda bana şu cevabı verdi: "Ben pazartesi okulda herkesin konuştuğu şeyi oynamak istiyorum</Text><BeginOffset>1663</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduğumda</Text><BeginOffset>1716</BeginOffset><EndOffset>1726</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana şu cevabı verdi: "Ben pazartesi okulda herkesin konuştuğu şeyi oynamak istiyorum</Text><BeginOffset>1727</BeginOffset><EndOffset>1812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden körler için yapılmış oyunları oynamadığını sorduğumda</Text><BeginOffset>1663</BeginOffset><EndOffset>1726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1815</BeginOffset><EndOffset>1819</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana şu cevabı verdi: "Ben pazartesi okulda herkesin konuştuğu şeyi oynamak istiyorum</Text><BeginOffset>1727</BeginOffset><EndOffset>1812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, bizim tasarım hedefimiz oldu</Text><BeginOffset>1820</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>İşte bu, bizim tasarım hedefimiz oldu</Text><BeginOffset>1815</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kör insanların da oynayabileceği bir oyun değil, gören insanların kıskanacağı bir oyun yapacaktık</Text><BeginOffset>1854</BeginOffset><EndOffset>1951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kör insanların da oynayabileceği bir oyun değil, gören insanların kıskanacağı bir oyun yapacaktık</Text><BeginOffset>1854</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşimden ayrılıp beş kişilik bir ekip kurdum ve ilk işe aldığım kişi o çocuktu</Text><BeginOffset>1953</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>ayrılıp</Text><BeginOffset>1961</BeginOffset><EndOffset>1968</EndOffset></Span></Conn>
    <Arg1><Span><Text>beş kişilik bir ekip kurdum</Text><BeginOffset>1969</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşimden ayrılıp</Text><BeginOffset>1953</BeginOffset><EndOffset>1968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1997</BeginOffset><EndOffset>1999</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşimden ayrılıp beş kişilik bir ekip kurdum</Text><BeginOffset>1953</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk işe aldığım kişi o çocuktu</Text><BeginOffset>2000</BeginOffset><EndOffset>2030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşimden ayrılıp beş kişilik bir ekip kurdum ve ilk işe aldığım kişi o çocuktu</Text><BeginOffset>1953</BeginOffset><EndOffset>2030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk denememiz tam bir felaketti</Text><BeginOffset>2032</BeginOffset><EndOffset>2063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk denememiz tam bir felaketti</Text><BeginOffset>2032</BeginOffset><EndOffset>2063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odadaki her nesneye bir bip sesi vermiştik; sonuç, bir yoğun bakım ünitesinde kaybolmaya benziyordu</Text><BeginOffset>2065</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Odadaki her nesneye bir bip sesi vermiştik</Text><BeginOffset>2065</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuç, bir yoğun bakım ünitesinde kaybolmaya benziyordu</Text><BeginOffset>2109</BeginOffset><EndOffset>2164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>2166</BeginOffset><EndOffset>2178</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk denememiz tam bir felaketti. Odadaki her nesneye bir bip sesi vermiştik; sonuç, bir yoğun bakım ünitesinde kaybolmaya benziyordu</Text><BeginOffset>2032</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ resimleri sese tercüme ediyor olmamızdı</Text><BeginOffset>2180</BeginOffset><EndOffset>2224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, hâlâ resimleri sese tercüme ediyor olmamızdı</Text><BeginOffset>2166</BeginOffset><EndOffset>2224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçek dünyada sandalyeler bip sesi çıkarmaz</Text><BeginOffset>2226</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2272</BeginOffset><EndOffset>2277</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçek dünyada sandalyeler bip sesi çıkarmaz</Text><BeginOffset>2226</BeginOffset><EndOffset>2270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir odaya girdiğiniz zaman kendi ayak sesiniz size oranın ne kadar büyük, ne kadar boş ve neyle kaplı olduğunu söyler</Text><BeginOffset>2278</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2299</BeginOffset><EndOffset>2304</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi ayak sesiniz size oranın ne kadar büyük, ne kadar boş ve neyle kaplı olduğunu söyler</Text><BeginOffset>2305</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat bir odaya girdiğiniz</Text><BeginOffset>2272</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2397</BeginOffset><EndOffset>2405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat bir odaya girdiğiniz zaman kendi ayak sesiniz size oranın ne kadar büyük, ne kadar boş ve neyle kaplı olduğunu söyler</Text><BeginOffset>2272</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün bipleri sildik ve oyuncuya tek bir alet verdik: el çırpmak</Text><BeginOffset>2406</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2427</BeginOffset><EndOffset>2429</EndOffset></Span></Conn>
    <Arg1><Span><Text>O yüzden bütün bipleri sildik</Text><BeginOffset>2397</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oyuncuya tek bir alet verdik: el çırpmak</Text><BeginOffset>2430</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yüzden bütün bipleri sildik ve oyuncuya tek bir alet verdik: el çırpmak</Text><BeginOffset>2397</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slayt, perdenin arkasında olan biteni göstermektedir</Text><BeginOffset>2472</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu slayt, perdenin arkasında olan biteni göstermektedir</Text><BeginOffset>2472</BeginOffset><EndOffset>2527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz her el çırptığınızda bilgisayar binlerce küçük ışın gönderiyor ve bunların taşa, tahtaya veya suya çarpıp iki kulağınıza ne zaman döneceğini hesaplıyor</Text><BeginOffset>2529</BeginOffset><EndOffset>2684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çırptığınızda</Text><BeginOffset>2540</BeginOffset><EndOffset>2553</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisayar binlerce küçük ışın gönderiyor ve bunların taşa, tahtaya veya suya çarpıp iki kulağınıza ne zaman döneceğini hesaplıyor</Text><BeginOffset>2554</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz her el çırptığınızda</Text><BeginOffset>2529</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2596</BeginOffset><EndOffset>2598</EndOffset></Span></Conn>
    <Arg1><Span><Text>bilgisayar binlerce küçük ışın gönderiyor</Text><BeginOffset>2554</BeginOffset><EndOffset>2595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunların taşa, tahtaya veya suya çarpıp iki kulağınıza ne zaman döneceğini hesaplıyor</Text><BeginOffset>2599</BeginOffset><EndOffset>2684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çarpıp</Text><BeginOffset>2632</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kulağınıza ne zaman döneceğini hesaplıyor</Text><BeginOffset>2639</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşa, tahtaya veya suya çarpıp</Text><BeginOffset>2608</BeginOffset><EndOffset>2638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siz her el çırptığınızda bilgisayar binlerce küçük ışın gönderiyor ve bunların taşa, tahtaya veya suya çarpıp iki kulağınıza ne zaman döneceğini hesaplıyor</Text><BeginOffset>2529</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, eskiden yağmur damlaları için kullandığım matematiğin neredeyse aynısıdır</Text><BeginOffset>2686</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2765</BeginOffset><EndOffset>2768</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz her el çırptığınızda bilgisayar binlerce küçük ışın gönderiyor ve bunların taşa, tahtaya veya suya çarpıp iki kulağınıza ne zaman döneceğini hesaplıyor. Bu, eskiden yağmur damlaları için kullandığım matematiğin neredeyse aynısıdır</Text><BeginOffset>2529</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin içinde küçük bir tuzak var</Text><BeginOffset>2769</BeginOffset><EndOffset>2800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama işin içinde küçük bir tuzak var</Text><BeginOffset>2765</BeginOffset><EndOffset>2800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mağaradaki yaratık da kördür ve o da sizi dinlemektedir</Text><BeginOffset>2802</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2831</BeginOffset><EndOffset>2833</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mağaradaki yaratık da kördür</Text><BeginOffset>2802</BeginOffset><EndOffset>2830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da sizi dinlemektedir</Text><BeginOffset>2834</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2859</BeginOffset><EndOffset>2863</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mağaradaki yaratık da kördür ve o da sizi dinlemektedir</Text><BeginOffset>2802</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her bilgi parçasının bir bedeli var</Text><BeginOffset>2864</BeginOffset><EndOffset>2899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani her bilgi parçasının bir bedeli var</Text><BeginOffset>2859</BeginOffset><EndOffset>2899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalırsanız kaybolursunuz; ses çıkarırsanız bulunursunuz</Text><BeginOffset>2901</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsanız</Text><BeginOffset>2913</BeginOffset><EndOffset>2923</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaybolursunuz</Text><BeginOffset>2924</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sessiz kalırsanız</Text><BeginOffset>2901</BeginOffset><EndOffset>2923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eğer sessiz kalırsanız kaybolursunuz</Text><BeginOffset>2901</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses çıkarırsanız bulunursunuz</Text><BeginOffset>2939</BeginOffset><EndOffset>2968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarırsanız</Text><BeginOffset>2943</BeginOffset><EndOffset>2955</EndOffset></Span></Conn>
    <Arg1><Span><Text>bulunursunuz</Text><BeginOffset>2956</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses çıkarırsanız</Text><BeginOffset>2939</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer sessiz kalırsanız kaybolursunuz; ses çıkarırsanız bulunursunuz</Text><BeginOffset>2901</BeginOffset><EndOffset>2968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oyunu iki yıl önce yayınladık ve o zamandan beri sekiz yüz bin kişi onu oynadı</Text><BeginOffset>2970</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3000</BeginOffset><EndOffset>3002</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oyunu iki yıl önce yayınladık</Text><BeginOffset>2970</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o zamandan beri sekiz yüz bin kişi onu oynadı</Text><BeginOffset>3003</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>o zamandan beri</Text><BeginOffset>3003</BeginOffset><EndOffset>3018</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oyunu iki yıl önce yayınladık</Text><BeginOffset>2970</BeginOffset><EndOffset>2999</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve o zamandan beri sekiz yüz bin kişi onu oynadı</Text><BeginOffset>3000</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve o zamandan beri sekiz yüz bin kişi onu oynadı</Text><BeginOffset>3000</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların yüzde doksan beşinin gözleriyle ilgili hiçbir problemi yok</Text><BeginOffset>3050</BeginOffset><EndOffset>3117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3119</BeginOffset><EndOffset>3124</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların yüzde doksan beşinin gözleriyle ilgili hiçbir problemi yok</Text><BeginOffset>3050</BeginOffset><EndOffset>3117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünya sıralamasındaki ilk yirmi oyuncunun on sekizi kör</Text><BeginOffset>3125</BeginOffset><EndOffset>3180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Ancak dünya sıralamasındaki ilk yirmi oyuncunun on sekizi kör</Text><BeginOffset>3119</BeginOffset><EndOffset>3180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gören oyuncular ilk bölümde ortalama kırk kez duvara çarpıyorlar ve sonunda yardım istemek zorunda kalıyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3247</BeginOffset><EndOffset>3249</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gören oyuncular ilk bölümde ortalama kırk kez duvara çarpıyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonunda yardım istemek zorunda kalıyorlar</Text><BeginOffset>3250</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gören oyuncular ilk bölümde ortalama kırk kez duvara çarpıyorlar ve sonunda yardım istemek zorunda kalıyorlar</Text><BeginOffset>3182</BeginOffset><EndOffset>3291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aldığım en güzel mektup bir anneden geldi</Text><BeginOffset>3293</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aldığım en güzel mektup bir anneden geldi</Text><BeginOffset>3293</BeginOffset><EndOffset>3334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yaşındaki kızı, hayatı boyunca her yere ağabeyinin kolunu tutarak gitmişti</Text><BeginOffset>3336</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutarak</Text><BeginOffset>3400</BeginOffset><EndOffset>3407</EndOffset></Span></Conn>
    <Arg1><Span><Text>gitmişti</Text><BeginOffset>3408</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatı boyunca her yere ağabeyinin kolunu tutarak</Text><BeginOffset>3358</BeginOffset><EndOffset>3407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dokuz yaşındaki kızı, hayatı boyunca her yere ağabeyinin kolunu tutarak gitmişti</Text><BeginOffset>3336</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akşam odalarına bakınca ikisini kulaklıklarla yerde bulmuş</Text><BeginOffset>3418</BeginOffset><EndOffset>3480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bakınca</Text><BeginOffset>3438</BeginOffset><EndOffset>3445</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikisini kulaklıklarla yerde bulmuş</Text><BeginOffset>3446</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akşam odalarına bakınca</Text><BeginOffset>3418</BeginOffset><EndOffset>3445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir akşam odalarına bakınca ikisini kulaklıklarla yerde bulmuş</Text><BeginOffset>3418</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız, "Korkma, sesimi takip et, ben seni çıkarırım," diyormuş</Text><BeginOffset>3482</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kız, "Korkma, sesimi takip et, ben seni çıkarırım," diyormuş</Text><BeginOffset>3482</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz engeli genellikle bir insanın vücudunda taşıdığı bir şey olarak düşünürüz</Text><BeginOffset>3544</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3623</BeginOffset><EndOffset>3626</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz engeli genellikle bir insanın vücudunda taşıdığı bir şey olarak düşünürüz</Text><BeginOffset>3544</BeginOffset><EndOffset>3621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben sadece birkaç satır kodu değiştirerek kimin engelli olduğunu değiştirdim</Text><BeginOffset>3627</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>değiştirerek</Text><BeginOffset>3656</BeginOffset><EndOffset>3668</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin engelli olduğunu değiştirdim</Text><BeginOffset>3669</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece birkaç satır kodu değiştirerek</Text><BeginOffset>3631</BeginOffset><EndOffset>3668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3756</BeginOffset><EndOffset>3772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ben sadece birkaç satır kodu değiştirerek kimin engelli olduğunu değiştirdim</Text><BeginOffset>3623</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, o kararın başından beri tasarımcıya ait olduğu anlamına geliyor</Text><BeginOffset>3705</BeginOffset><EndOffset>3772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, o kararın başından beri tasarımcıya ait olduğu anlamına geliyor</Text><BeginOffset>3705</BeginOffset><EndOffset>3772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaptığınız her merdiven, her form ve her uygulama, kimin içeri gireceğine dair bir seçimdir</Text><BeginOffset>3774</BeginOffset><EndOffset>3865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3867</BeginOffset><EndOffset>3869</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaptığınız her merdiven, her form ve her uygulama, kimin içeri gireceğine dair bir seçimdir</Text><BeginOffset>3774</BeginOffset><EndOffset>3865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dışarıda bıraktığınız insanlar, büyük ihtimalle, ürününüzü sizden daha iyi tanıyorlar</Text><BeginOffset>3870</BeginOffset><EndOffset>3955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ve dışarıda bıraktığınız insanlar, büyük ihtimalle, ürününüzü sizden daha iyi tanıyorlar</Text><BeginOffset>3867</BeginOffset><EndOffset>3955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların e-postalarını okuyun</Text><BeginOffset>3957</BeginOffset><EndOffset>3985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onların e-postalarını okuyun</Text><BeginOffset>3957</BeginOffset><EndOffset>3985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3987</BeginOffset><EndOffset>4002</EndOffset></Span></Arg2>
  </Relation>
</Document>
