<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ebe okulunu bitirdiğim yıl, torbadan çektiğim kâğıtta Ardahan'a bağlı, adını haritada büyüteçle bile bulamadığımız bir köy yazıyordu</Text><BeginOffset>22</BeginOffset><EndOffset>154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz yaşındaydım ve Mersin'de büyüdüğüm için karı yalnızca Torosların tepesinde, uzaktan görmüştüm</Text><BeginOffset>156</BeginOffset><EndOffset>258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>177</BeginOffset><EndOffset>179</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dokuz yaşındaydım</Text><BeginOffset>156</BeginOffset><EndOffset>176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mersin'de büyüdüğüm için karı yalnızca Torosların tepesinde, uzaktan görmüştüm</Text><BeginOffset>180</BeginOffset><EndOffset>258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>200</BeginOffset><EndOffset>204</EndOffset></Span></Conn>
    <Arg1><Span><Text>karı yalnızca Torosların tepesinde, uzaktan görmüştüm</Text><BeginOffset>205</BeginOffset><EndOffset>258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve Mersin'de büyüdüğüm</Text><BeginOffset>177</BeginOffset><EndOffset>199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ebe okulunu bitirdiğim yıl, torbadan çektiğim kâğıtta Ardahan'a bağlı, adını haritada büyüteçle bile bulamadığımız bir köy yazıyordu. On dokuz yaşındaydım ve Mersin'de büyüdüğüm için karı yalnızca Torosların tepesinde, uzaktan görmüştüm</Text><BeginOffset>22</BeginOffset><EndOffset>258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem istifa etmem için günlerce yalvardı</Text><BeginOffset>260</BeginOffset><EndOffset>301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>279</BeginOffset><EndOffset>283</EndOffset></Span></Conn>
    <Arg1><Span><Text>günlerce yalvardı</Text><BeginOffset>284</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem istifa etmem</Text><BeginOffset>260</BeginOffset><EndOffset>278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>309</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem istifa etmem için günlerce yalvardı</Text><BeginOffset>260</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam</Text><BeginOffset>303</BeginOffset><EndOffset>308</EndOffset></Span><Span><Text>hiçbir şey söylemeden çarşıya indi, akşam koltuğunun altında bir çift içi tüylü asker postalıyla döndü</Text><BeginOffset>313</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>324</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>çarşıya indi</Text><BeginOffset>335</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam ise hiçbir şey söylemeden</Text><BeginOffset>303</BeginOffset><EndOffset>334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Babam ise hiçbir şey söylemeden çarşıya indi</Text><BeginOffset>303</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akşam koltuğunun altında bir çift içi tüylü asker postalıyla döndü</Text><BeginOffset>349</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Babam ise hiçbir şey söylemeden çarşıya indi, akşam koltuğunun altında bir çift içi tüylü asker postalıyla döndü</Text><BeginOffset>303</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekimin ilk haftasında, iki otobüs ve bir süt kamyonu değiştirerek görev yerime ulaştım</Text><BeginOffset>417</BeginOffset><EndOffset>503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>değiştirerek</Text><BeginOffset>470</BeginOffset><EndOffset>482</EndOffset></Span></Conn>
    <Arg1><Span><Text>görev yerime ulaştım</Text><BeginOffset>483</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekimin ilk haftasında, iki otobüs ve bir süt kamyonu değiştirerek</Text><BeginOffset>417</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekimin ilk haftasında, iki otobüs ve bir süt kamyonu değiştirerek görev yerime ulaştım</Text><BeginOffset>417</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlık evi dedikleri yer, muhtarın ahırına bitişik, toprak damlı iki odaydı</Text><BeginOffset>505</BeginOffset><EndOffset>580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağlık evi dedikleri yer, muhtarın ahırına bitişik, toprak damlı iki odaydı</Text><BeginOffset>505</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demirbaş listesinde bir tansiyon aleti, bir bebek terazisi ve ayağı kırık bir muayene masası görünüyordu</Text><BeginOffset>582</BeginOffset><EndOffset>686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demirbaş listesinde bir tansiyon aleti, bir bebek terazisi ve ayağı kırık bir muayene masası görünüyordu</Text><BeginOffset>582</BeginOffset><EndOffset>686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüler bana çok iyi davrandılar</Text><BeginOffset>688</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Köylüler bana çok iyi davrandılar</Text><BeginOffset>688</BeginOffset><EndOffset>721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıma her sabah tezek, peynir, sıcak ekmek bırakılırdı</Text><BeginOffset>723</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>780</BeginOffset><EndOffset>785</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köylüler bana çok iyi davrandılar. Kapıma her sabah tezek, peynir, sıcak ekmek bırakılırdı</Text><BeginOffset>688</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse beni doğuma çağırmıyordu</Text><BeginOffset>786</BeginOffset><EndOffset>816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>818</BeginOffset><EndOffset>823</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak kimse beni doğuma çağırmıyordu</Text><BeginOffset>780</BeginOffset><EndOffset>816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köyün zaten bir ebesi vardı</Text><BeginOffset>824</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü köyün zaten bir ebesi vardı</Text><BeginOffset>818</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güllü Nene, yaşını kendisi de bilmeyen, muhtar dahil köyün dörtte üçünün göbeğini kesmiş, iki büklüm bir kadındı</Text><BeginOffset>853</BeginOffset><EndOffset>965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Güllü Nene, yaşını kendisi de bilmeyen, muhtar dahil köyün dörtte üçünün göbeğini kesmiş, iki büklüm bir kadındı</Text><BeginOffset>853</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize okulda böylelerinin halk sağlığının bir numaralı düşmanı olduğu öğretilmişti</Text><BeginOffset>967</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1054</BeginOffset><EndOffset>1056</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize okulda böylelerinin halk sağlığının bir numaralı düşmanı olduğu öğretilmişti</Text><BeginOffset>967</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>1050</BeginOffset><EndOffset>1053</EndOffset></Span><Span><Text>ilk iş olarak onu ilçeye şikâyet ettim</Text><BeginOffset>1057</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben de ilk iş olarak onu ilçeye şikâyet ettim</Text><BeginOffset>1050</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile hatırladıkça yüzüm kızarır</Text><BeginOffset>1097</BeginOffset><EndOffset>1134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>hatırladıkça</Text><BeginOffset>1108</BeginOffset><EndOffset>1120</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüm kızarır</Text><BeginOffset>1121</BeginOffset><EndOffset>1134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile hatırladıkça</Text><BeginOffset>1097</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bile hatırladıkça yüzüm kızarır</Text><BeginOffset>1097</BeginOffset><EndOffset>1134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı</Text><BeginOffset>1136</BeginOffset><EndOffset>1220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı</Text><BeginOffset>1136</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelen, aşağı mahalleden Cemal'di</Text><BeginOffset>1222</BeginOffset><EndOffset>1254</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı. Gelen, aşağı mahalleden Cemal'di</Text><BeginOffset>1136</BeginOffset><EndOffset>1254</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karısı iki gündür sancı çekiyormuş ve beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1256</BeginOffset><EndOffset>1338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1291</BeginOffset><EndOffset>1293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karısı iki gündür sancı çekiyormuş</Text><BeginOffset>1256</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1294</BeginOffset><EndOffset>1338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Karısı iki gündür sancı çekiyormuş ve beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1256</BeginOffset><EndOffset>1338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantamı kaptığım gibi fırladım</Text><BeginOffset>1340</BeginOffset><EndOffset>1370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1357</BeginOffset><EndOffset>1361</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırladım</Text><BeginOffset>1362</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantamı kaptığım</Text><BeginOffset>1340</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çantamı kaptığım gibi fırladım</Text><BeginOffset>1340</BeginOffset><EndOffset>1370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tipi o kadar şiddetliydi ki üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1372</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>1377</BeginOffset><EndOffset>1384</EndOffset></Span><Span><Text>ki</Text><BeginOffset>1397</BeginOffset><EndOffset>1399</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tipi</Text><BeginOffset>1372</BeginOffset><EndOffset>1376</EndOffset></Span><Span><Text>şiddetliydi</Text><BeginOffset>1385</BeginOffset><EndOffset>1396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1400</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>1437</BeginOffset><EndOffset>1446</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarım saatte yürüyebildim</Text><BeginOffset>1447</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz metrelik yolu adamın kemerine tutunarak</Text><BeginOffset>1400</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tipi o kadar şiddetliydi ki üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1372</BeginOffset><EndOffset>1472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odaya girdiğimde lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1474</BeginOffset><EndOffset>1564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>1480</BeginOffset><EndOffset>1490</EndOffset></Span></Conn>
    <Arg1><Span><Text>lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1491</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odaya girdiğimde</Text><BeginOffset>1474</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çıkarmadan</Text><BeginOffset>1543</BeginOffset><EndOffset>1553</EndOffset></Span></Conn>
    <Arg1><Span><Text>oturuyordu</Text><BeginOffset>1554</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan</Text><BeginOffset>1491</BeginOffset><EndOffset>1553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Odaya girdiğimde lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1474</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimi gebenin karnına koyar koymaz durumu anladım</Text><BeginOffset>1566</BeginOffset><EndOffset>1615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>koyar koymaz</Text><BeginOffset>1588</BeginOffset><EndOffset>1600</EndOffset></Span></Conn>
    <Arg1><Span><Text>durumu anladım</Text><BeginOffset>1601</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimi gebenin karnına koyar koymaz</Text><BeginOffset>1566</BeginOffset><EndOffset>1600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>durumu anladım</Text><BeginOffset>1601</BeginOffset><EndOffset>1615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk ters geliyordu</Text><BeginOffset>1617</BeginOffset><EndOffset>1637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çocuk ters geliyordu</Text><BeginOffset>1617</BeginOffset><EndOffset>1637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitapta bu konuya ayrılan bölümü ezbere biliyordum</Text><BeginOffset>1639</BeginOffset><EndOffset>1689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kitapta bu konuya ayrılan bölümü ezbere biliyordum</Text><BeginOffset>1639</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bölüm, hastanın derhal tam teşekküllü bir hastaneye sevk edilmesi gerektiğini söyleyen bir cümleyle bitiyordu</Text><BeginOffset>1691</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1802</BeginOffset><EndOffset>1806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bölüm, hastanın derhal tam teşekküllü bir hastaneye sevk edilmesi gerektiğini söyleyen bir cümleyle bitiyordu</Text><BeginOffset>1691</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yakın hastaneyle aramızda kırk kilometre yol ve iki metre kar vardı</Text><BeginOffset>1807</BeginOffset><EndOffset>1877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oysa en yakın hastaneyle aramızda kırk kilometre yol ve iki metre kar vardı</Text><BeginOffset>1802</BeginOffset><EndOffset>1877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerim titremeye başladı</Text><BeginOffset>1879</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dizlerim titremeye başladı</Text><BeginOffset>1879</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nene halimi görmüş olacak ki kadınların hepsini dışarı çıkardı</Text><BeginOffset>1907</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1933</BeginOffset><EndOffset>1935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene halimi görmüş olacak</Text><BeginOffset>1907</BeginOffset><EndOffset>1932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadınların hepsini dışarı çıkardı</Text><BeginOffset>1936</BeginOffset><EndOffset>1969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1971</BeginOffset><EndOffset>1976</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların hepsini dışarı çıkardı</Text><BeginOffset>1936</BeginOffset><EndOffset>1969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini lambanın ışığına uzattı</Text><BeginOffset>1977</BeginOffset><EndOffset>2009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra ellerini lambanın ışığına uzattı</Text><BeginOffset>1971</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmakları romatizmadan zencefil kökü gibi yamru yumru olmuştu</Text><BeginOffset>2011</BeginOffset><EndOffset>2073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Parmakları romatizmadan zencefil kökü gibi yamru yumru olmuştu</Text><BeginOffset>2011</BeginOffset><EndOffset>2073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor," dedi</Text><BeginOffset>2076</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2106</BeginOffset><EndOffset>2109</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum</Text><BeginOffset>2076</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar artık tutmuyor," dedi</Text><BeginOffset>2110</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2147</BeginOffset><EndOffset>2149</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor," dedi</Text><BeginOffset>2076</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Senin</Text><BeginOffset>2141</BeginOffset><EndOffset>2146</EndOffset></Span><Span><Text>elin var, aklın başında değil</Text><BeginOffset>2150</BeginOffset><EndOffset>2179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor," dedi. "Senin de elin var, aklın başında değil</Text><BeginOffset>2076</BeginOffset><EndOffset>2179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkimizden bir ebe çıkar</Text><BeginOffset>2181</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İkimizden bir ebe çıkar</Text><BeginOffset>2181</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar o söyledi, ben yaptım</Text><BeginOffset>2207</BeginOffset><EndOffset>2241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o söyledi</Text><BeginOffset>2207</BeginOffset><EndOffset>2229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yaptım</Text><BeginOffset>2231</BeginOffset><EndOffset>2241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o söyledi, ben yaptım</Text><BeginOffset>2207</BeginOffset><EndOffset>2241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu zaman söylediği tek şey beklememdi</Text><BeginOffset>2243</BeginOffset><EndOffset>2282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Çoğu zaman söylediği tek şey beklememdi</Text><BeginOffset>2243</BeginOffset><EndOffset>2282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele edecek olsam bileğime hafifçe vuruyordu</Text><BeginOffset>2284</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsam</Text><BeginOffset>2297</BeginOffset><EndOffset>2302</EndOffset></Span></Conn>
    <Arg1><Span><Text>bileğime hafifçe vuruyordu</Text><BeginOffset>2303</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele edecek olsam</Text><BeginOffset>2284</BeginOffset><EndOffset>2302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Çoğu zaman söylediği tek şey beklememdi. Acele edecek olsam bileğime hafifçe vuruyordu</Text><BeginOffset>2243</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif ettiği hareketlerin, kitapta yabancı profesörlerin adıyla anılan manevraların aynısı olduğunu hayretle fark ettim</Text><BeginOffset>2331</BeginOffset><EndOffset>2450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Tarif ettiği hareketlerin, kitapta yabancı profesörlerin adıyla anılan manevraların aynısı olduğunu hayretle fark ettim</Text><BeginOffset>2331</BeginOffset><EndOffset>2450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün ağarırken mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2452</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ağarırken</Text><BeginOffset>2456</BeginOffset><EndOffset>2465</EndOffset></Span></Conn>
    <Arg1><Span><Text>mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2466</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün ağarırken</Text><BeginOffset>2452</BeginOffset><EndOffset>2465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Gün ağarırken mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2452</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nene başını iki yana salladı ve çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2503</BeginOffset><EndOffset>2581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2532</BeginOffset><EndOffset>2534</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene başını iki yana salladı</Text><BeginOffset>2503</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2535</BeginOffset><EndOffset>2581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2557</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tülbende uzandı</Text><BeginOffset>2562</BeginOffset><EndOffset>2581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çocuğun yüzünü örtmek</Text><BeginOffset>2532</BeginOffset><EndOffset>2556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Nene başını iki yana salladı ve çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2503</BeginOffset><EndOffset>2581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun bilgisi burada bitiyordu</Text><BeginOffset>2583</BeginOffset><EndOffset>2612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2622</BeginOffset><EndOffset>2625</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun bilgisi burada bitiyordu</Text><BeginOffset>2583</BeginOffset><EndOffset>2612</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki</Text><BeginOffset>2614</BeginOffset><EndOffset>2621</EndOffset></Span><Span><Text>yeni başlıyordu</Text><BeginOffset>2626</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benimki ise yeni başlıyordu</Text><BeginOffset>2614</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bebeğin ağzını temizledim, ardından okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2643</BeginOffset><EndOffset>2769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>2670</BeginOffset><EndOffset>2678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bebeğin ağzını temizledim</Text><BeginOffset>2643</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2679</BeginOffset><EndOffset>2769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2723</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2728</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından okulda bez bebek üzerinde yüz kere yaptığım</Text><BeginOffset>2670</BeginOffset><EndOffset>2722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>ardından okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2670</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaçıncı nefeste olduğunu bilmiyorum, avucumun içinde kedi yavrusu gibi bir ses çıktı</Text><BeginOffset>2771</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaçıncı nefeste olduğunu bilmiyorum, avucumun içinde kedi yavrusu gibi bir ses çıktı</Text><BeginOffset>2771</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yollar martta açıldı</Text><BeginOffset>2857</BeginOffset><EndOffset>2877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yollar martta açıldı</Text><BeginOffset>2857</BeginOffset><EndOffset>2877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak üzere bir sağlık memuru da geldi</Text><BeginOffset>2879</BeginOffset><EndOffset>2979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>2947</BeginOffset><EndOffset>2952</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sağlık memuru da geldi</Text><BeginOffset>2953</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak</Text><BeginOffset>2879</BeginOffset><EndOffset>2946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak üzere bir sağlık memuru da geldi</Text><BeginOffset>2879</BeginOffset><EndOffset>2979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bir yanlışlık olduğunu, köyde bu isimde birinin doğum yaptırmadığını söyledim</Text><BeginOffset>2981</BeginOffset><EndOffset>3062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ona bir yanlışlık olduğunu, köyde bu isimde birinin doğum yaptırmadığını söyledim</Text><BeginOffset>2981</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam tutanağını yazarken Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3064</BeginOffset><EndOffset>3154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yazarken</Text><BeginOffset>3080</BeginOffset><EndOffset>3088</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3089</BeginOffset><EndOffset>3154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam tutanağını yazarken</Text><BeginOffset>3064</BeginOffset><EndOffset>3088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adam tutanağını yazarken Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3064</BeginOffset><EndOffset>3154</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk ve tek bir anne kaybetmedik</Text><BeginOffset>3156</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3225</BeginOffset><EndOffset>3227</EndOffset></Span></Conn>
    <Arg1><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk</Text><BeginOffset>3156</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir anne kaybetmedik</Text><BeginOffset>3228</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk ve tek bir anne kaybetmedik</Text><BeginOffset>3156</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gecenin bebeğine gelince, aile hangimizin adını vereceğine bir türlü karar verememişti</Text><BeginOffset>3254</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3344</BeginOffset><EndOffset>3353</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gecenin bebeğine gelince, aile hangimizin adını vereceğine bir türlü karar verememişti</Text><BeginOffset>3254</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızcağız elli yıldır Güllü Sevim diye imza atıyor</Text><BeginOffset>3354</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
</Document>
