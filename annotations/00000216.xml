<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>108</BeginOffset><EndOffset>110</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sahneye getirdiğim bu ayakkabı kutusunun içinde dokuz yüz on iki tane mektup var</Text><BeginOffset>27</BeginOffset><EndOffset>107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi aşağı yukarı aynı şeyi söylüyor</Text><BeginOffset>111</BeginOffset><EndOffset>148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve hepsi aşağı yukarı aynı şeyi söylüyor</Text><BeginOffset>108</BeginOffset><EndOffset>148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gönderiniz için teşekkür ederiz, ancak şu anda ihtiyaçlarımıza uygun değil</Text><BeginOffset>151</BeginOffset><EndOffset>225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>184</BeginOffset><EndOffset>189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gönderiniz için teşekkür ederiz</Text><BeginOffset>151</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda ihtiyaçlarımıza uygun değil</Text><BeginOffset>190</BeginOffset><EndOffset>225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gönderiniz için teşekkür ederiz, ancak şu anda ihtiyaçlarımıza uygun değil</Text><BeginOffset>151</BeginOffset><EndOffset>225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben karikatür çiziyorum</Text><BeginOffset>228</BeginOffset><EndOffset>251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Ben karikatür çiziyorum</Text><BeginOffset>228</BeginOffset><EndOffset>251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dergilerde, iki uzun yazının arasında gördüğünüz, dört saniye bakıp geçtiğiniz o küçük kareleri yapıyorum</Text><BeginOffset>253</BeginOffset><EndOffset>358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>315</BeginOffset><EndOffset>320</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçtiğiniz o küçük kareleri yapıyorum</Text><BeginOffset>321</BeginOffset><EndOffset>358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dergilerde, iki uzun yazının arasında gördüğünüz, dört saniye bakıp</Text><BeginOffset>253</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dergilerde, iki uzun yazının arasında gördüğünüz, dört saniye bakıp geçtiğiniz o küçük kareleri yapıyorum</Text><BeginOffset>253</BeginOffset><EndOffset>358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk karikatürümü satana kadar altı yıl boyunca her hafta reddedildim</Text><BeginOffset>360</BeginOffset><EndOffset>428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>384</BeginOffset><EndOffset>389</EndOffset></Span></Conn>
    <Arg1><Span><Text>altı yıl boyunca her hafta reddedildim</Text><BeginOffset>390</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk karikatürümü satana</Text><BeginOffset>360</BeginOffset><EndOffset>383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk karikatürümü satana kadar altı yıl boyunca her hafta reddedildim</Text><BeginOffset>360</BeginOffset><EndOffset>428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu noktada genellikle size asla vazgeçmemenizi söylemem beklenir</Text><BeginOffset>430</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>496</BeginOffset><EndOffset>499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu noktada genellikle size asla vazgeçmemenizi söylemem beklenir</Text><BeginOffset>430</BeginOffset><EndOffset>494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu söylemeyeceğim</Text><BeginOffset>500</BeginOffset><EndOffset>519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>521</BeginOffset><EndOffset>526</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bunu söylemeyeceğim</Text><BeginOffset>496</BeginOffset><EndOffset>519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o altı yılın ilk beşinde yaptığım en büyük hata vazgeçmemekti</Text><BeginOffset>527</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>çünkü o altı yılın ilk beşinde yaptığım en büyük hata vazgeçmemekti</Text><BeginOffset>521</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamanlar gündüzleri bir sigorta şirketinin çağrı merkezinde çalışıyor, geceleri de mutfak masasında çiziyordum</Text><BeginOffset>590</BeginOffset><EndOffset>702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>672</BeginOffset><EndOffset>674</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamanlar gündüzleri bir sigorta şirketinin çağrı merkezinde çalışıyor</Text><BeginOffset>590</BeginOffset><EndOffset>661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geceleri</Text><BeginOffset>663</BeginOffset><EndOffset>671</EndOffset></Span><Span><Text>mutfak masasında çiziyordum</Text><BeginOffset>675</BeginOffset><EndOffset>702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>geceleri de mutfak masasında çiziyordum</Text><BeginOffset>663</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntemim son derece bilimseldi</Text><BeginOffset>704</BeginOffset><EndOffset>734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yöntemim son derece bilimseldi</Text><BeginOffset>704</BeginOffset><EndOffset>734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayran olduğum derginin kırk yıllık arşivini taramış ve hangi konunun kaç kez çıktığını gösteren bir tablo hazırlamıştım</Text><BeginOffset>736</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>789</BeginOffset><EndOffset>791</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayran olduğum derginin kırk yıllık arşivini taramış</Text><BeginOffset>736</BeginOffset><EndOffset>788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi konunun kaç kez çıktığını gösteren bir tablo hazırlamıştım</Text><BeginOffset>792</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve hangi konunun kaç kez çıktığını gösteren bir tablo hazırlamıştım</Text><BeginOffset>789</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Listenin başında ıssız adalar, psikiyatrist koltukları ve şarap içen zenginler geliyordu</Text><BeginOffset>858</BeginOffset><EndOffset>946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>952</BeginOffset><EndOffset>954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Listenin başında ıssız adalar, psikiyatrist koltukları ve şarap içen zenginler geliyordu</Text><BeginOffset>858</BeginOffset><EndOffset>946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>948</BeginOffset><EndOffset>951</EndOffset></Span><Span><Text>oturup bunları çizdim</Text><BeginOffset>955</BeginOffset><EndOffset>976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>955</BeginOffset><EndOffset>961</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunları çizdim</Text><BeginOffset>962</BeginOffset><EndOffset>976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oturup</Text><BeginOffset>955</BeginOffset><EndOffset>961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>İşte o dönemden bir örnek</Text><BeginOffset>978</BeginOffset><EndOffset>1003</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de oturup bunları çizdim</Text><BeginOffset>948</BeginOffset><EndOffset>976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Issız bir adada, psikiyatristiyle şarap içen bir adam</Text><BeginOffset>1005</BeginOffset><EndOffset>1058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte o dönemden bir örnek</Text><BeginOffset>978</BeginOffset><EndOffset>1003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Issız bir adada, psikiyatristiyle şarap içen bir adam</Text><BeginOffset>1005</BeginOffset><EndOffset>1058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Issız bir adada, psikiyatristiyle şarap içen bir adam</Text><BeginOffset>1005</BeginOffset><EndOffset>1058</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, editörler de aynen böyle tepki verdi</Text><BeginOffset>1072</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evet, editörler de aynen böyle tepki verdi</Text><BeginOffset>1072</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda hiç terapiye gitmemiştim, tanıdığım tek bir zengin yoktu</Text><BeginOffset>1129</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hayatımda hiç terapiye gitmemiştim</Text><BeginOffset>1129</BeginOffset><EndOffset>1163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanıdığım tek bir zengin yoktu</Text><BeginOffset>1165</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>1197</BeginOffset><EndOffset>1205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de oturup bunları çizdim. İşte o dönemden bir örnek. Issız bir adada, psikiyatristiyle şarap içen bir adam. (Sessizlik) Evet, editörler de aynen böyle tepki verdi. (Gülüşmeler) Hayatımda hiç terapiye gitmemiştim, tanıdığım tek bir zengin yoktu</Text><BeginOffset>948</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka insanların şakalarının çok düzgün fotokopilerini üretiyordum</Text><BeginOffset>1206</BeginOffset><EndOffset>1272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kısacası başka insanların şakalarının çok düzgün fotokopilerini üretiyordum</Text><BeginOffset>1197</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ret mektubu geldiğinde daha çok çalışmam gerektiğini düşünüyordum</Text><BeginOffset>1274</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>1290</BeginOffset><EndOffset>1300</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha çok çalışmam gerektiğini düşünüyordum</Text><BeginOffset>1301</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ret mektubu geldiğinde</Text><BeginOffset>1274</BeginOffset><EndOffset>1300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Her ret mektubu geldiğinde daha çok çalışmam gerektiğini düşünüyordum</Text><BeginOffset>1274</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha pahalı kalemler aldım, anatomi kursuna yazıldım, uykumu beş saate indirdim</Text><BeginOffset>1345</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Daha pahalı kalemler aldım</Text><BeginOffset>1345</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anatomi kursuna yazıldım</Text><BeginOffset>1373</BeginOffset><EndOffset>1397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>anatomi kursuna yazıldım</Text><BeginOffset>1373</BeginOffset><EndOffset>1397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uykumu beş saate indirdim</Text><BeginOffset>1399</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Daha pahalı kalemler aldım, anatomi kursuna yazıldım, uykumu beş saate indirdim</Text><BeginOffset>1345</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgilerim güzelleştikçe karikatürlerim daha da ölüyordu</Text><BeginOffset>1426</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>güzelleştikçe</Text><BeginOffset>1437</BeginOffset><EndOffset>1450</EndOffset></Span></Conn>
    <Arg1><Span><Text>karikatürlerim daha da ölüyordu</Text><BeginOffset>1451</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgilerim güzelleştikçe</Text><BeginOffset>1426</BeginOffset><EndOffset>1450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Çizgilerim güzelleştikçe karikatürlerim daha da ölüyordu</Text><BeginOffset>1426</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beşinci yılın sonunda sağ bileğimde öyle bir iltihap oluştu ki diş fırçamı bile tutamıyordum</Text><BeginOffset>1484</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1544</BeginOffset><EndOffset>1546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beşinci yılın sonunda sağ bileğimde öyle bir iltihap oluştu</Text><BeginOffset>1484</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diş fırçamı bile tutamıyordum</Text><BeginOffset>1547</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beşinci yılın sonunda sağ bileğimde öyle bir iltihap oluştu ki diş fırçamı bile tutamıyordum</Text><BeginOffset>1484</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktor, elimi üç ay dinlendirmezsem hasarın kalıcı olacağını söyledi</Text><BeginOffset>1578</BeginOffset><EndOffset>1646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>dinlendirmezsem</Text><BeginOffset>1598</BeginOffset><EndOffset>1613</EndOffset></Span></Conn>
    <Arg1><Span><Text>hasarın kalıcı olacağını</Text><BeginOffset>1614</BeginOffset><EndOffset>1638</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elimi üç ay dinlendirmezsem</Text><BeginOffset>1586</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doktor, elimi üç ay dinlendirmezsem hasarın kalıcı olacağını söyledi</Text><BeginOffset>1578</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muayenehaneden çıkarken ne hissettim dersiniz</Text><BeginOffset>1648</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>1663</BeginOffset><EndOffset>1671</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne hissettim dersiniz</Text><BeginOffset>1672</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muayenehaneden çıkarken</Text><BeginOffset>1648</BeginOffset><EndOffset>1671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1672</BeginOffset><EndOffset>1674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muazzam bir rahatlama hissettim</Text><BeginOffset>1695</BeginOffset><EndOffset>1726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muayenehaneden çıkarken ne hissettim dersiniz</Text><BeginOffset>1648</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Muazzam bir rahatlama hissettim</Text><BeginOffset>1695</BeginOffset><EndOffset>1726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nihayet birisi bana bırakmak için izin vermişti</Text><BeginOffset>1728</BeginOffset><EndOffset>1775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1757</BeginOffset><EndOffset>1761</EndOffset></Span></Conn>
    <Arg1><Span><Text>izin vermişti</Text><BeginOffset>1762</BeginOffset><EndOffset>1775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana bırakmak</Text><BeginOffset>1743</BeginOffset><EndOffset>1756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Nihayet birisi bana bırakmak için izin vermişti</Text><BeginOffset>1728</BeginOffset><EndOffset>1775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam kalemlerimi komşunun çocuğuna hediye ettim ve bu işin bittiğine karar verdim</Text><BeginOffset>1777</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1828</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>O akşam kalemlerimi komşunun çocuğuna hediye ettim</Text><BeginOffset>1777</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu işin bittiğine karar verdim</Text><BeginOffset>1831</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1863</BeginOffset><EndOffset>1868</EndOffset></Span></Conn>
    <Arg1><Span><Text>O akşam kalemlerimi komşunun çocuğuna hediye ettim ve bu işin bittiğine karar verdim</Text><BeginOffset>1777</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çağrı merkezinde günler çok uzundur</Text><BeginOffset>1869</BeginOffset><EndOffset>1904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Fakat çağrı merkezinde günler çok uzundur</Text><BeginOffset>1863</BeginOffset><EndOffset>1904</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar size su basan bodrumlarını anlatırken elinizin bir şeyle oyalanması gerekir</Text><BeginOffset>1906</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlatırken</Text><BeginOffset>1942</BeginOffset><EndOffset>1952</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinizin bir şeyle oyalanması gerekir</Text><BeginOffset>1953</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar size su basan bodrumlarını anlatırken</Text><BeginOffset>1906</BeginOffset><EndOffset>1952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1992</BeginOffset><EndOffset>1999</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar size su basan bodrumlarını anlatırken elinizin bir şeyle oyalanması gerekir</Text><BeginOffset>1906</BeginOffset><EndOffset>1990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol elimle, sarı not kâğıtlarına, hattaki müşterileri karalamaya başladım</Text><BeginOffset>2000</BeginOffset><EndOffset>2073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece sol elimle, sarı not kâğıtlarına, hattaki müşterileri karalamaya başladım</Text><BeginOffset>1992</BeginOffset><EndOffset>2073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol elim hiçbir kursa gitmemişti</Text><BeginOffset>2075</BeginOffset><EndOffset>2107</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Sol elim hiçbir kursa gitmemişti</Text><BeginOffset>2075</BeginOffset><EndOffset>2107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burun çizemiyordu</Text><BeginOffset>2109</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>2128</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burun çizemiyordu</Text><BeginOffset>2109</BeginOffset><EndOffset>2126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin burnu yoktu</Text><BeginOffset>2140</BeginOffset><EndOffset>2160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Böylece sol elimle, sarı not kâğıtlarına, hattaki müşterileri karalamaya başladım. Sol elim hiçbir kursa gitmemişti. Burun çizemiyordu, dolayısıyla kimsenin burnu yoktu</Text><BeginOffset>1992</BeginOffset><EndOffset>2160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altlarına da espri bulmaya çalışmadan, az önce duyduğum cümleyi yazıyordum</Text><BeginOffset>2162</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çalışmadan</Text><BeginOffset>2189</BeginOffset><EndOffset>2199</EndOffset></Span></Conn>
    <Arg1><Span><Text>az önce duyduğum cümleyi yazıyordum</Text><BeginOffset>2201</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altlarına da espri bulmaya çalışmadan</Text><BeginOffset>2162</BeginOffset><EndOffset>2199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>2238</BeginOffset><EndOffset>2244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altlarına da espri bulmaya çalışmadan, az önce duyduğum cümleyi yazıyordum</Text><BeginOffset>2162</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kadın, alevler içindeki mutfağının önünde telefonla konuşuyor ve şöyle diyor: "Yok, acelesi yok, siz de yoğunsunuzdur</Text><BeginOffset>2245</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2310</BeginOffset><EndOffset>2312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela bu kadın, alevler içindeki mutfağının önünde telefonla konuşuyor</Text><BeginOffset>2238</BeginOffset><EndOffset>2309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle diyor: "Yok, acelesi yok, siz de yoğunsunuzdur</Text><BeginOffset>2313</BeginOffset><EndOffset>2365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mesela bu kadın, alevler içindeki mutfağının önünde telefonla konuşuyor ve şöyle diyor: "Yok, acelesi yok, siz de yoğunsunuzdur</Text><BeginOffset>2238</BeginOffset><EndOffset>2365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kadın gerçek</Text><BeginOffset>2381</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2397</BeginOffset><EndOffset>2404</EndOffset></Span></Conn>
    <Arg1><Span><Text>O kadın gerçek</Text><BeginOffset>2381</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kadın biraz da benim, annem ve tanıdığım bütün kadınlar</Text><BeginOffset>2405</BeginOffset><EndOffset>2462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aslında o kadın biraz da benim, annem ve tanıdığım bütün kadınlar</Text><BeginOffset>2397</BeginOffset><EndOffset>2462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıtları mesai bitince çöpe atıyordum</Text><BeginOffset>2464</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitince</Text><BeginOffset>2480</BeginOffset><EndOffset>2487</EndOffset></Span></Conn>
    <Arg1><Span><Text>çöpe atıyordum</Text><BeginOffset>2488</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kâğıtları mesai bitince</Text><BeginOffset>2464</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kâğıtları mesai bitince çöpe atıyordum</Text><BeginOffset>2464</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün mola odasına girdim ve kırk tanesini buzdolabının üzerinde buldum</Text><BeginOffset>2504</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2532</BeginOffset><EndOffset>2534</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gün mola odasına girdim</Text><BeginOffset>2504</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk tanesini buzdolabının üzerinde buldum</Text><BeginOffset>2535</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2579</BeginOffset><EndOffset>2584</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve kırk tanesini buzdolabının üzerinde buldum</Text><BeginOffset>2532</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temizlik görevlisi haftalardır onları çöpten topluyormuş</Text><BeginOffset>2585</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Meğer temizlik görevlisi haftalardır onları çöpten topluyormuş</Text><BeginOffset>2579</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önlerinde muhasebeden bir adam duruyor, gülmekten gözlerini siliyordu</Text><BeginOffset>2643</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Önlerinde muhasebeden bir adam duruyor</Text><BeginOffset>2643</BeginOffset><EndOffset>2681</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülmekten gözlerini siliyordu</Text><BeginOffset>2683</BeginOffset><EndOffset>2712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önlerinde muhasebeden bir adam duruyor, gülmekten gözlerini siliyordu</Text><BeginOffset>2643</BeginOffset><EndOffset>2712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıldır çizdiğim halde bir insanın benim yaptığım bir şeye güldüğünü ilk kez görüyordum</Text><BeginOffset>2714</BeginOffset><EndOffset>2804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2734</BeginOffset><EndOffset>2739</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir insanın benim yaptığım bir şeye güldüğünü ilk kez görüyordum</Text><BeginOffset>2740</BeginOffset><EndOffset>2804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yıldır çizdiğim</Text><BeginOffset>2714</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>2806</BeginOffset><EndOffset>2811</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir insanın benim yaptığım bir şeye güldüğünü ilk kez görüyordum</Text><BeginOffset>2740</BeginOffset><EndOffset>2804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o güne kadar çizimlerimi editörlerden başka kimseye göstermemiştim</Text><BeginOffset>2812</BeginOffset><EndOffset>2878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Önlerinde muhasebeden bir adam duruyor, gülmekten gözlerini siliyordu. Beş yıldır çizdiğim halde bir insanın benim yaptığım bir şeye güldüğünü ilk kez görüyordum. Zaten o güne kadar çizimlerimi editörlerden başka kimseye göstermemiştim</Text><BeginOffset>2643</BeginOffset><EndOffset>2878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sarı kâğıtlardan on tanesini, temize bile çekmeden bir zarfa koydum</Text><BeginOffset>2880</BeginOffset><EndOffset>2949</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çekmeden</Text><BeginOffset>2924</BeginOffset><EndOffset>2932</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir zarfa koydum</Text><BeginOffset>2933</BeginOffset><EndOffset>2949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sarı kâğıtlardan on tanesini, temize bile çekmeden</Text><BeginOffset>2880</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O sarı kâğıtlardan on tanesini, temize bile çekmeden bir zarfa koydum</Text><BeginOffset>2880</BeginOffset><EndOffset>2949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yine reddedildiler</Text><BeginOffset>2951</BeginOffset><EndOffset>2969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2971</BeginOffset><EndOffset>2974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine reddedildiler</Text><BeginOffset>2951</BeginOffset><EndOffset>2969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sefer basılı mektubun altında kurşun kalemle yazılmış bir not vardı: "Bunları kim çizdiyse ondan daha fazla gönderin</Text><BeginOffset>2975</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama bu sefer basılı mektubun altında kurşun kalemle yazılmış bir not vardı</Text><BeginOffset>2971</BeginOffset><EndOffset>3045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları kim çizdiyse ondan daha fazla gönderin</Text><BeginOffset>3048</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bu sefer basılı mektubun altında kurşun kalemle yazılmış bir not vardı: "Bunları kim çizdiyse ondan daha fazla gönderin</Text><BeginOffset>2971</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bileğim çoktan iyileşti, yine de on bir yıldır sadece sol elimle çiziyorum</Text><BeginOffset>3097</BeginOffset><EndOffset>3171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yine de</Text><BeginOffset>3122</BeginOffset><EndOffset>3129</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bileğim çoktan iyileşti</Text><BeginOffset>3097</BeginOffset><EndOffset>3120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldır sadece sol elimle çiziyorum</Text><BeginOffset>3130</BeginOffset><EndOffset>3171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>yine de on bir yıldır sadece sol elimle çiziyorum</Text><BeginOffset>3122</BeginOffset><EndOffset>3171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek sorun, onun da yavaş yavaş öğreniyor olması</Text><BeginOffset>3173</BeginOffset><EndOffset>3220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Tek sorun, onun da yavaş yavaş öğreniyor olması</Text><BeginOffset>3173</BeginOffset><EndOffset>3220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay yanlışlıkla çok güzel bir burun çizdim ve bütün gün moralim bozuldu</Text><BeginOffset>3222</BeginOffset><EndOffset>3298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3270</BeginOffset><EndOffset>3272</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen ay yanlışlıkla çok güzel bir burun çizdim</Text><BeginOffset>3222</BeginOffset><EndOffset>3269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün gün moralim bozuldu</Text><BeginOffset>3273</BeginOffset><EndOffset>3298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Geçen ay yanlışlıkla çok güzel bir burun çizdim</Text><BeginOffset>3222</BeginOffset><EndOffset>3269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bütün gün moralim bozuldu</Text><BeginOffset>3270</BeginOffset><EndOffset>3298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ay yanlışlıkla çok güzel bir burun çizdim ve bütün gün moralim bozuldu</Text><BeginOffset>3222</BeginOffset><EndOffset>3298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciler bana kendi tarzlarını nasıl bulacaklarını sorduklarında onlara şunu söylüyorum: Tarz, sonradan eklediğiniz bir şey değildir</Text><BeginOffset>3300</BeginOffset><EndOffset>3434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sorduklarında</Text><BeginOffset>3353</BeginOffset><EndOffset>3366</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara şunu söylüyorum</Text><BeginOffset>3367</BeginOffset><EndOffset>3389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğrenciler bana kendi tarzlarını nasıl bulacaklarını sorduklarında</Text><BeginOffset>3300</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>onlara şunu söylüyorum</Text><BeginOffset>3367</BeginOffset><EndOffset>3389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarz, sonradan eklediğiniz bir şey değildir</Text><BeginOffset>3391</BeginOffset><EndOffset>3434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Tarz, sonradan eklediğiniz bir şey değildir</Text><BeginOffset>3391</BeginOffset><EndOffset>3434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkasına benzemeye çalışıp beceremediğiniz yerde kendiliğinden ortaya çıkar</Text><BeginOffset>3436</BeginOffset><EndOffset>3512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çalışıp</Text><BeginOffset>3456</BeginOffset><EndOffset>3463</EndOffset></Span></Conn>
    <Arg1><Span><Text>beceremediğiniz yerde kendiliğinden ortaya çıkar</Text><BeginOffset>3464</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başkasına benzemeye çalışıp</Text><BeginOffset>3436</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3514</BeginOffset><EndOffset>3518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tarz, sonradan eklediğiniz bir şey değildir. Başkasına benzemeye çalışıp beceremediğiniz yerde kendiliğinden ortaya çıkar</Text><BeginOffset>3391</BeginOffset><EndOffset>3512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük ihtimalle onu çoktan buldunuz ve şu anda düzeltmekle meşgulsünüz</Text><BeginOffset>3519</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3555</BeginOffset><EndOffset>3557</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani büyük ihtimalle onu çoktan buldunuz</Text><BeginOffset>3514</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anda düzeltmekle meşgulsünüz</Text><BeginOffset>3558</BeginOffset><EndOffset>3589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yani büyük ihtimalle onu çoktan buldunuz ve şu anda düzeltmekle meşgulsünüz</Text><BeginOffset>3514</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kapı yıllardır açılmıyorsa, daha sert vurmadan önce çöp kutunuza bir göz atın</Text><BeginOffset>3591</BeginOffset><EndOffset>3677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>açılmıyorsa</Text><BeginOffset>3615</BeginOffset><EndOffset>3626</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha sert vurmadan önce çöp kutunuza bir göz atın</Text><BeginOffset>3628</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kapı yıllardır açılmıyorsa</Text><BeginOffset>3591</BeginOffset><EndOffset>3626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3647</BeginOffset><EndOffset>3651</EndOffset></Span></Conn>
    <Arg1><Span><Text>çöp kutunuza bir göz atın</Text><BeginOffset>3652</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>daha sert vurmadan</Text><BeginOffset>3628</BeginOffset><EndOffset>3646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Eğer bir kapı yıllardır açılmıyorsa, daha sert vurmadan önce çöp kutunuza bir göz atın</Text><BeginOffset>3591</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin öyle bir temizlik görevlisi olmayabilir</Text><BeginOffset>3679</BeginOffset><EndOffset>3727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Herkesin öyle bir temizlik görevlisi olmayabilir</Text><BeginOffset>3679</BeginOffset><EndOffset>3727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3729</BeginOffset><EndOffset>3744</EndOffset></Span></Arg2>
  </Relation>
</Document>
