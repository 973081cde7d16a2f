<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Radyolarını yeni açanlar için hatırlatalım, bugün Toroslar'da, bin altı yüz rakımlı bir yangın gözetleme kulesindeyiz</Text><BeginOffset>13</BeginOffset><EndOffset>130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgârın sesi mikrofona geliyorsa kusurumuza bakmayın</Text><BeginOffset>132</BeginOffset><EndOffset>185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>geliyorsa</Text><BeginOffset>156</BeginOffset><EndOffset>165</EndOffset></Span></Conn>
    <Arg1><Span><Text>kusurumuza bakmayın</Text><BeginOffset>166</BeginOffset><EndOffset>185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rüzgârın sesi mikrofona geliyorsa</Text><BeginOffset>132</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Rüzgârın sesi mikrofona geliyorsa kusurumuza bakmayın</Text><BeginOffset>132</BeginOffset><EndOffset>185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanımda kulenin on dokuz yıllık bekçisi Durmuş Karakeçili var</Text><BeginOffset>187</BeginOffset><EndOffset>248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yanımda kulenin on dokuz yıllık bekçisi Durmuş Karakeçili var</Text><BeginOffset>187</BeginOffset><EndOffset>248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durmuş Bey, burada tam olarak ne yapıyorsunuz</Text><BeginOffset>250</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>280</BeginOffset><EndOffset>282</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakıyoruz</Text><BeginOffset>297</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Durmuş Bey, burada tam olarak ne yapıyorsunuz</Text><BeginOffset>250</BeginOffset><EndOffset>295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bakıyoruz</Text><BeginOffset>297</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vallahi işin hepsi bu, mayısın başında çıkıyoruz ve kasım yağmurları başlayana kadar bakıyoruz</Text><BeginOffset>308</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>357</BeginOffset><EndOffset>359</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vallahi işin hepsi bu, mayısın başında çıkıyoruz</Text><BeginOffset>308</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasım yağmurları başlayana kadar bakıyoruz</Text><BeginOffset>360</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>387</BeginOffset><EndOffset>392</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakıyoruz</Text><BeginOffset>393</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kasım yağmurları başlayana</Text><BeginOffset>357</BeginOffset><EndOffset>386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bakıyoruz</Text><BeginOffset>393</BeginOffset><EndOffset>402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On beş dakikada bir şu balkonu dolanırım, dürbünle dereleri, sırtları tek tek tararım</Text><BeginOffset>404</BeginOffset><EndOffset>489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On beş dakikada bir şu balkonu dolanırım, dürbünle dereleri, sırtları tek tek tararım</Text><BeginOffset>404</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey görürsem şu aletten derecesini okuyup telsizle merkeze veririm</Text><BeginOffset>491</BeginOffset><EndOffset>561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görürsem</Text><BeginOffset>499</BeginOffset><EndOffset>507</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu aletten derecesini okuyup telsizle merkeze veririm</Text><BeginOffset>508</BeginOffset><EndOffset>561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şey görürsem</Text><BeginOffset>491</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>okuyup</Text><BeginOffset>530</BeginOffset><EndOffset>536</EndOffset></Span></Conn>
    <Arg1><Span><Text>telsizle merkeze veririm</Text><BeginOffset>537</BeginOffset><EndOffset>561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu aletten derecesini okuyup</Text><BeginOffset>508</BeginOffset><EndOffset>536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>585</BeginOffset><EndOffset>587</EndOffset></Span></Conn>
    <Arg1><Span><Text>şu aletten derecesini okuyup telsizle merkeze veririm</Text><BeginOffset>508</BeginOffset><EndOffset>561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşı dağdaki arkadaş</Text><BeginOffset>563</BeginOffset><EndOffset>584</EndOffset></Span><Span><Text>kendi derecesini verir</Text><BeginOffset>588</BeginOffset><EndOffset>610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Karşı dağdaki arkadaş da kendi derecesini verir</Text><BeginOffset>563</BeginOffset><EndOffset>610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki çizgi haritada nerede kesişirse ekip oraya gider</Text><BeginOffset>612</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kesişirse</Text><BeginOffset>638</BeginOffset><EndOffset>647</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekip oraya gider</Text><BeginOffset>648</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki çizgi haritada nerede kesişirse</Text><BeginOffset>612</BeginOffset><EndOffset>647</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki çizgi haritada nerede kesişirse ekip oraya gider</Text><BeginOffset>612</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz ben tutuyorum nöbeti, geceyi ise hanım tutuyor</Text><BeginOffset>666</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>702</BeginOffset><EndOffset>705</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gündüz ben tutuyorum nöbeti</Text><BeginOffset>666</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geceyi</Text><BeginOffset>695</BeginOffset><EndOffset>701</EndOffset></Span><Span><Text>hanım tutuyor</Text><BeginOffset>706</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>721</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gündüz ben tutuyorum nöbeti, geceyi ise hanım tutuyor</Text><BeginOffset>666</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı odada yaşıyoruz ama altı ay birbirimizi pek görmüyoruz</Text><BeginOffset>726</BeginOffset><EndOffset>785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>747</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani aynı odada yaşıyoruz</Text><BeginOffset>721</BeginOffset><EndOffset>746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ay birbirimizi pek görmüyoruz</Text><BeginOffset>751</BeginOffset><EndOffset>785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani aynı odada yaşıyoruz ama altı ay birbirimizi pek görmüyoruz</Text><BeginOffset>721</BeginOffset><EndOffset>785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her duman yangın değildir herhalde</Text><BeginOffset>787</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Her duman yangın değildir herhalde</Text><BeginOffset>787</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasıl ayırıyorsunuz</Text><BeginOffset>823</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Nasıl</Text><BeginOffset>823</BeginOffset><EndOffset>828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dumanın dili var, onu öğreniyorsun</Text><BeginOffset>844</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasıl ayırıyorsunuz</Text><BeginOffset>823</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>880</BeginOffset><EndOffset>886</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dumanın dili var, onu öğreniyorsun</Text><BeginOffset>844</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoban ateşi ince çıkar, mavimsi olur, yerinden oynamaz</Text><BeginOffset>887</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Mesela çoban ateşi ince çıkar, mavimsi olur, yerinden oynamaz</Text><BeginOffset>880</BeginOffset><EndOffset>941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Taş ocağının tozu sarıdır, kalktığı gibi geri çöker</Text><BeginOffset>943</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1008</BeginOffset><EndOffset>1013</EndOffset></Span></Conn>
    <Arg1><Span><Text>böyle, nasıl desem, karnabahar gibi kabara kabara gelir</Text><BeginOffset>1018</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çam yandığı</Text><BeginOffset>996</BeginOffset><EndOffset>1007</EndOffset></Span><Span><Text>ise</Text><BeginOffset>1014</BeginOffset><EndOffset>1017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1014</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela çoban ateşi ince çıkar, mavimsi olur, yerinden oynamaz. Taş ocağının tozu sarıdır, kalktığı gibi geri çöker</Text><BeginOffset>880</BeginOffset><EndOffset>994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çam yandığı zaman</Text><BeginOffset>996</BeginOffset><EndOffset>1013</EndOffset></Span><Span><Text>böyle, nasıl desem, karnabahar gibi kabara kabara gelir</Text><BeginOffset>1018</BeginOffset><EndOffset>1073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Bir de</Text><BeginOffset>1075</BeginOffset><EndOffset>1081</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dumanın dili var, onu öğreniyorsun. Mesela çoban ateşi ince çıkar, mavimsi olur, yerinden oynamaz. Taş ocağının tozu sarıdır, kalktığı gibi geri çöker. Çam yandığı zaman ise böyle, nasıl desem, karnabahar gibi kabara kabara gelir</Text><BeginOffset>844</BeginOffset><EndOffset>1073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu aşağıdaki on dört köyün huyunu biliyorum</Text><BeginOffset>1082</BeginOffset><EndOffset>1129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir de ben bu aşağıdaki on dört köyün huyunu biliyorum</Text><BeginOffset>1075</BeginOffset><EndOffset>1129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kim hangi gün ekmek yapar, kimin düğünü var, hepsi aklımda</Text><BeginOffset>1131</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir de ben bu aşağıdaki on dört köyün huyunu biliyorum. Kim hangi gün ekmek yapar, kimin düğünü var, hepsi aklımda</Text><BeginOffset>1075</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk sene bilmiyordum tabii</Text><BeginOffset>1191</BeginOffset><EndOffset>1217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>İlk sene bilmiyordum tabii</Text><BeginOffset>1191</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah dumanı görür görmez ortalığı ayağa kaldırdım, iki arazöz, bir helikopter geldi</Text><BeginOffset>1219</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>1236</BeginOffset><EndOffset>1248</EndOffset></Span></Conn>
    <Arg1><Span><Text>ortalığı ayağa kaldırdım, iki arazöz, bir helikopter geldi</Text><BeginOffset>1249</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah dumanı görür görmez</Text><BeginOffset>1219</BeginOffset><EndOffset>1248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>1309</BeginOffset><EndOffset>1314</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sabah dumanı görür görmez ortalığı ayağa kaldırdım, iki arazöz, bir helikopter geldi</Text><BeginOffset>1219</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadınlar salça kaynatıyormuş</Text><BeginOffset>1315</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir sabah dumanı görür görmez ortalığı ayağa kaldırdım, iki arazöz, bir helikopter geldi. Meğer kadınlar salça kaynatıyormuş</Text><BeginOffset>1219</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O köyde bana hâlâ Salçacı Durmuş derler</Text><BeginOffset>1345</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O köyde bana hâlâ Salçacı Durmuş derler</Text><BeginOffset>1345</BeginOffset><EndOffset>1384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük yangında da buradaydınız</Text><BeginOffset>1386</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük yangında da buradaydınız</Text><BeginOffset>1386</BeginOffset><EndOffset>1416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buradaydım</Text><BeginOffset>1418</BeginOffset><EndOffset>1428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>1465</BeginOffset><EndOffset>1472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Buradaydım</Text><BeginOffset>1418</BeginOffset><EndOffset>1428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu, eee, pek anlatmak istemiyorum</Text><BeginOffset>1430</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu, eee, pek anlatmak istemiyorum aslında</Text><BeginOffset>1430</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gündür poyraz esiyordu ve otlar basınca cam gibi kırılıyordu</Text><BeginOffset>1474</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1500</BeginOffset><EndOffset>1502</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç gündür poyraz esiyordu</Text><BeginOffset>1474</BeginOffset><EndOffset>1499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otlar basınca cam gibi kırılıyordu</Text><BeginOffset>1503</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>basınca</Text><BeginOffset>1509</BeginOffset><EndOffset>1516</EndOffset></Span></Conn>
    <Arg1><Span><Text>cam gibi kırılıyordu</Text><BeginOffset>1517</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>basınca</Text><BeginOffset>1509</BeginOffset><EndOffset>1516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Üç gündür poyraz esiyordu ve otlar basınca cam gibi kırılıyordu</Text><BeginOffset>1474</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğlen on ikiyi beş geçe şu boğazda gördüm, bir çadır kadar bir şeydi</Text><BeginOffset>1539</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğlen on ikiyi beş geçe şu boğazda gördüm, bir çadır kadar bir şeydi</Text><BeginOffset>1539</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekip dokuz dakikada vardığı halde yetişemedi</Text><BeginOffset>1609</BeginOffset><EndOffset>1653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>1637</BeginOffset><EndOffset>1642</EndOffset></Span></Conn>
    <Arg1><Span><Text>yetişemedi</Text><BeginOffset>1643</BeginOffset><EndOffset>1653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz dakikada vardığı</Text><BeginOffset>1614</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>yetişemedi</Text><BeginOffset>1643</BeginOffset><EndOffset>1653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kozalaklar yanarak fırlıyor, yolun öbür yakasını tutuşturuyor</Text><BeginOffset>1655</BeginOffset><EndOffset>1716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yanarak</Text><BeginOffset>1666</BeginOffset><EndOffset>1673</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırlıyor, yolun öbür yakasını tutuşturuyor</Text><BeginOffset>1674</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanarak</Text><BeginOffset>1666</BeginOffset><EndOffset>1673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ekip dokuz dakikada vardığı halde yetişemedi. Kozalaklar yanarak fırlıyor, yolun öbür yakasını tutuşturuyor</Text><BeginOffset>1609</BeginOffset><EndOffset>1716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkindiye doğru merkez kuleyi boşaltın dedi</Text><BeginOffset>1718</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>İkindiye doğru merkez kuleyi boşaltın dedi</Text><BeginOffset>1718</BeginOffset><EndOffset>1760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hanımı ciple gönderdim, ben biraz daha kaldım</Text><BeginOffset>1762</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hanımı ciple gönderdim</Text><BeginOffset>1762</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben biraz daha kaldım</Text><BeginOffset>1786</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>1809</BeginOffset><EndOffset>1814</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben biraz daha kaldım</Text><BeginOffset>1786</BeginOffset><EndOffset>1807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağıdaki çocuklar dumandan önünü göremiyordu ve ateşin nereden dolandığını onlara söyleyecek başka kimse yoktu</Text><BeginOffset>1815</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1861</BeginOffset><EndOffset>1863</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü aşağıdaki çocuklar dumandan önünü göremiyordu</Text><BeginOffset>1809</BeginOffset><EndOffset>1860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ateşin nereden dolandığını onlara söyleyecek başka kimse yoktu</Text><BeginOffset>1864</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>ben biraz daha kaldım. Çünkü aşağıdaki çocuklar dumandan önünü göremiyordu ve ateşin nereden dolandığını onlara söyleyecek başka kimse yoktu</Text><BeginOffset>1786</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyse, rüzgâr döndü de kurtulduk</Text><BeginOffset>1928</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1948</BeginOffset><EndOffset>1950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Neyse, rüzgâr döndü</Text><BeginOffset>1928</BeginOffset><EndOffset>1947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurtulduk</Text><BeginOffset>1951</BeginOffset><EndOffset>1960</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Neyse, rüzgâr döndü de kurtulduk</Text><BeginOffset>1928</BeginOffset><EndOffset>1960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah olunca bir baktım, on beş sene seyrettiğim orman yok</Text><BeginOffset>1962</BeginOffset><EndOffset>2020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>1968</BeginOffset><EndOffset>1974</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir baktım, on beş sene seyrettiğim orman yok</Text><BeginOffset>1975</BeginOffset><EndOffset>2020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah olunca</Text><BeginOffset>1962</BeginOffset><EndOffset>1974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>bir baktım, on beş sene seyrettiğim orman yok</Text><BeginOffset>1975</BeginOffset><EndOffset>2020</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En kötüsü de sessizlikti, bir tane ağustos böceği kalmamış</Text><BeginOffset>2022</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En kötüsü de sessizlikti, bir tane ağustos böceği kalmamış</Text><BeginOffset>2022</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyu, erzakı nasıl hallediyorsunuz bu tepede</Text><BeginOffset>2082</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2095</BeginOffset><EndOffset>2100</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haftada bir işletmenin kamyoneti geliyor</Text><BeginOffset>2128</BeginOffset><EndOffset>2168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyu, erzakı nasıl hallediyorsunuz bu tepede</Text><BeginOffset>2082</BeginOffset><EndOffset>2126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Haftada bir işletmenin kamyoneti geliyor</Text><BeginOffset>2128</BeginOffset><EndOffset>2168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekmeği hanım sacda yapar, domatesimiz, biberimiz de şu tenekelerde yetişiyor</Text><BeginOffset>2170</BeginOffset><EndOffset>2246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Haftada bir işletmenin kamyoneti geliyor. Ekmeği hanım sacda yapar, domatesimiz, biberimiz de şu tenekelerde yetişiyor</Text><BeginOffset>2128</BeginOffset><EndOffset>2246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim asıl derdimiz yıldırım</Text><BeginOffset>2248</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bizim asıl derdimiz yıldırım</Text><BeginOffset>2248</BeginOffset><EndOffset>2276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dağın en sivri yerinde demirden bir kulübede oturuyorsun, düşün artık</Text><BeginOffset>2278</BeginOffset><EndOffset>2347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Dağın en sivri yerinde demirden bir kulübede oturuyorsun, düşün artık</Text><BeginOffset>2278</BeginOffset><EndOffset>2347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdiye kadar üç telsiz, bir televizyon, bir de çaydanlık kaybettik</Text><BeginOffset>2349</BeginOffset><EndOffset>2416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bizim asıl derdimiz yıldırım. Dağın en sivri yerinde demirden bir kulübede oturuyorsun, düşün artık. Şimdiye kadar üç telsiz, bir televizyon, bir de çaydanlık kaybettik</Text><BeginOffset>2248</BeginOffset><EndOffset>2416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle havalarda ikimiz tahta sedirin üstüne çıkarız, ayaklarımızı toplarız</Text><BeginOffset>2418</BeginOffset><EndOffset>2491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Öyle havalarda ikimiz tahta sedirin üstüne çıkarız, ayaklarımızı toplarız</Text><BeginOffset>2418</BeginOffset><EndOffset>2491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk yıllık evliliğin en güzel sohbetleri o sedirde olmuştur</Text><BeginOffset>2493</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kırk yıllık evliliğin en güzel sohbetleri o sedirde olmuştur</Text><BeginOffset>2493</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi çoğu kuleye kamera takılıyor</Text><BeginOffset>2555</BeginOffset><EndOffset>2589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi çoğu kuleye kamera takılıyor</Text><BeginOffset>2555</BeginOffset><EndOffset>2589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin yerinizi tutar mı</Text><BeginOffset>2591</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2612</BeginOffset><EndOffset>2614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tutar, niye tutmasın, tepemizde var zaten bir tane</Text><BeginOffset>2616</BeginOffset><EndOffset>2666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin yerinizi tutar mı</Text><BeginOffset>2591</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tutar, niye tutmasın, tepemizde var zaten bir tane</Text><BeginOffset>2616</BeginOffset><EndOffset>2666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyumuyor, acıkmıyor, üstelik gece benden iyi görüyor</Text><BeginOffset>2668</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>üstelik</Text><BeginOffset>2689</BeginOffset><EndOffset>2696</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uyumuyor, acıkmıyor</Text><BeginOffset>2668</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece benden iyi görüyor</Text><BeginOffset>2697</BeginOffset><EndOffset>2720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>üstelik gece benden iyi görüyor</Text><BeginOffset>2689</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay bir yıldırım ateşini benden iki dakika önce yakaladı, zoruma gitmedi desem yalan</Text><BeginOffset>2722</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2813</BeginOffset><EndOffset>2823</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uyumuyor, acıkmıyor, üstelik gece benden iyi görüyor. Geçen ay bir yıldırım ateşini benden iki dakika önce yakaladı, zoruma gitmedi desem yalan</Text><BeginOffset>2668</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah sisine de alarm veriyor, sürünün tozuna da</Text><BeginOffset>2824</BeginOffset><EndOffset>2872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Öte yandan sabah sisine de alarm veriyor, sürünün tozuna da</Text><BeginOffset>2813</BeginOffset><EndOffset>2872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merkezdeki mühendis emin olmak için gene beni arıyor</Text><BeginOffset>2874</BeginOffset><EndOffset>2926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2905</BeginOffset><EndOffset>2909</EndOffset></Span></Conn>
    <Arg1><Span><Text>gene beni arıyor</Text><BeginOffset>2910</BeginOffset><EndOffset>2926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emin olmak</Text><BeginOffset>2894</BeginOffset><EndOffset>2904</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>2928</BeginOffset><EndOffset>2931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öte yandan sabah sisine de alarm veriyor, sürünün tozuna da. Merkezdeki mühendis emin olmak için gene beni arıyor</Text><BeginOffset>2813</BeginOffset><EndOffset>2926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamera köye inip de adamın çayını içemez ki</Text><BeginOffset>2932</BeginOffset><EndOffset>2975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>inip de</Text><BeginOffset>2944</BeginOffset><EndOffset>2951</EndOffset></Span></Conn>
    <Arg1><Span><Text>adamın çayını içemez ki</Text><BeginOffset>2952</BeginOffset><EndOffset>2975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köye inip</Text><BeginOffset>2939</BeginOffset><EndOffset>2948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hem kamera köye inip de adamın çayını içemez ki</Text><BeginOffset>2928</BeginOffset><EndOffset>2975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kışın kahve kahve gezerim, anız yakmayın diye dil dökerim</Text><BeginOffset>2977</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Ben kışın kahve kahve gezerim, anız yakmayın diye dil dökerim</Text><BeginOffset>2977</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence çıkmayan yangınları da saymak lazım</Text><BeginOffset>3040</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence çıkmayan yangınları da saymak lazım</Text><BeginOffset>3040</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Canınız sıkılmıyor mu burada</Text><BeginOffset>3083</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>3102</BeginOffset><EndOffset>3104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim asıl aşağıda sıkılıyor</Text><BeginOffset>3113</BeginOffset><EndOffset>3141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Canınız sıkılmıyor mu burada</Text><BeginOffset>3083</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Benim asıl aşağıda sıkılıyor</Text><BeginOffset>3113</BeginOffset><EndOffset>3141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın kızın yanına Antalya'ya gidiyoruz, pencereyi açıyorsun, karşında duvar</Text><BeginOffset>3143</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kışın kızın yanına Antalya'ya gidiyoruz, pencereyi açıyorsun, karşında duvar</Text><BeginOffset>3143</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözüm uzağa alıştığından başım ağrıyor</Text><BeginOffset>3221</BeginOffset><EndOffset>3259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>alıştığından</Text><BeginOffset>3233</BeginOffset><EndOffset>3245</EndOffset></Span></Conn>
    <Arg1><Span><Text>başım ağrıyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözüm uzağa alıştığından</Text><BeginOffset>3221</BeginOffset><EndOffset>3245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kışın kızın yanına Antalya'ya gidiyoruz, pencereyi açıyorsun, karşında duvar. Gözüm uzağa alıştığından başım ağrıyor</Text><BeginOffset>3143</BeginOffset><EndOffset>3259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burada her akşamüstü su içmeye gelen bir tilkimiz var, ayrıca şu kayada bir çift kartal yuva yapıyor</Text><BeginOffset>3261</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ayrıca</Text><BeginOffset>3316</BeginOffset><EndOffset>3322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burada her akşamüstü su içmeye gelen bir tilkimiz var</Text><BeginOffset>3261</BeginOffset><EndOffset>3314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu kayada bir çift kartal yuva yapıyor</Text><BeginOffset>3323</BeginOffset><EndOffset>3361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Burada her akşamüstü su içmeye gelen bir tilkimiz var, ayrıca şu kayada bir çift kartal yuva yapıyor</Text><BeginOffset>3261</BeginOffset><EndOffset>3361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gel, dürbünü al, şu yanık yamaca bir bak</Text><BeginOffset>3363</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gel, dürbünü al, şu yanık yamaca bir bak</Text><BeginOffset>3363</BeginOffset><EndOffset>3403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kara kütüklerin arasındaki o yeşilliği görüyor musun</Text><BeginOffset>3405</BeginOffset><EndOffset>3457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kara kütüklerin arasındaki o yeşilliği görüyor musun</Text><BeginOffset>3405</BeginOffset><EndOffset>3457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların hepsi kızılçam fidanı, kimse dikmeden kendiliğinden çıktı</Text><BeginOffset>3459</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dikmeden</Text><BeginOffset>3496</BeginOffset><EndOffset>3504</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendiliğinden çıktı</Text><BeginOffset>3505</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların hepsi kızılçam fidanı, kimse dikmeden</Text><BeginOffset>3459</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3526</BeginOffset><EndOffset>3531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların hepsi kızılçam fidanı, kimse dikmeden kendiliğinden çıktı</Text><BeginOffset>3459</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belime geliyorlar</Text><BeginOffset>3532</BeginOffset><EndOffset>3549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi belime geliyorlar</Text><BeginOffset>3526</BeginOffset><EndOffset>3549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gölgesinde oturmak bana nasip olmaz ama olsun, ben başlarını bekliyorum</Text><BeginOffset>3551</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3587</BeginOffset><EndOffset>3590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gölgesinde oturmak bana nasip olmaz</Text><BeginOffset>3551</BeginOffset><EndOffset>3586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olsun, ben başlarını bekliyorum</Text><BeginOffset>3591</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
</Document>
