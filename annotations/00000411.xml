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
    <Arg2><Span><Text>istifa etmem</Text><BeginOffset>266</BeginOffset><EndOffset>278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>309</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem istifa etmem için günlerce yalvardı</Text><BeginOffset>260</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam</Text><BeginOffset>303</BeginOffset><EndOffset>308</EndOffset></Span><Span><Text>hiçbir şey söylemeden çarşıya indi, akşam koltuğunun altında bir çift içi tüylü asker postalıyla döndü</Text><BeginOffset>313</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>söylemeden</Text><BeginOffset>324</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>çarşıya indi</Text><BeginOffset>335</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şey söylemeden</Text><BeginOffset>313</BeginOffset><EndOffset>334</EndOffset></Span></Arg2>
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
  <Relation genre="memoir" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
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
    <Arg2><Span><Text>İlk üç ayım aşı defteri doldurmakla ve pencereden dışarıyı seyretmekle geçti</Text><BeginOffset>1136</BeginOffset><EndOffset>1212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk üç ayım aşı defteri doldurmakla ve pencereden dışarıyı seyretmekle geçti</Text><BeginOffset>1136</BeginOffset><EndOffset>1212</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasımın başında yağan kar, çitleri, yolu, mezar taşlarını birer birer ortadan kaldırmıştı</Text><BeginOffset>1214</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlk üç ayım aşı defteri doldurmakla ve pencereden dışarıyı seyretmekle geçti. Kasımın başında yağan kar, çitleri, yolu, mezar taşlarını birer birer ortadan kaldırmıştı</Text><BeginOffset>1136</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geceleri köyün kıyısına kadar inen kurtların sesini dinlerdim</Text><BeginOffset>1305</BeginOffset><EndOffset>1366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İlk üç ayım aşı defteri doldurmakla ve pencereden dışarıyı seyretmekle geçti. Kasımın başında yağan kar, çitleri, yolu, mezar taşlarını birer birer ortadan kaldırmıştı. Geceleri köyün kıyısına kadar inen kurtların sesini dinlerdim</Text><BeginOffset>1136</BeginOffset><EndOffset>1366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yastığımın altında, yalnız tarih yeri boş bırakılmış bir istifa dilekçesi hazır dururdu</Text><BeginOffset>1368</BeginOffset><EndOffset>1455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yastığımın altında, yalnız tarih yeri boş bırakılmış bir istifa dilekçesi hazır dururdu</Text><BeginOffset>1368</BeginOffset><EndOffset>1455</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı</Text><BeginOffset>1457</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı</Text><BeginOffset>1457</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelen, aşağı mahalleden Cemal'di</Text><BeginOffset>1543</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ocak ayının sonunda, yolların on bir gündür kapalı olduğu bir gece kapım yumruklandı. Gelen, aşağı mahalleden Cemal'di</Text><BeginOffset>1457</BeginOffset><EndOffset>1575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karısı iki gündür sancı çekiyormuş ve beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1577</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1612</BeginOffset><EndOffset>1614</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karısı iki gündür sancı çekiyormuş</Text><BeginOffset>1577</BeginOffset><EndOffset>1611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1615</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Karısı iki gündür sancı çekiyormuş ve beni çağırmalarını bizzat Güllü Nene istemiş</Text><BeginOffset>1577</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantamı kaptığım gibi fırladım</Text><BeginOffset>1661</BeginOffset><EndOffset>1691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1678</BeginOffset><EndOffset>1682</EndOffset></Span></Conn>
    <Arg1><Span><Text>fırladım</Text><BeginOffset>1683</BeginOffset><EndOffset>1691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantamı kaptığım</Text><BeginOffset>1661</BeginOffset><EndOffset>1677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çantamı kaptığım gibi fırladım</Text><BeginOffset>1661</BeginOffset><EndOffset>1691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tipi o kadar şiddetliydi ki üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1693</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>1698</BeginOffset><EndOffset>1705</EndOffset></Span><Span><Text>ki</Text><BeginOffset>1718</BeginOffset><EndOffset>1720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tipi</Text><BeginOffset>1693</BeginOffset><EndOffset>1697</EndOffset></Span><Span><Text>şiddetliydi</Text><BeginOffset>1706</BeginOffset><EndOffset>1717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1721</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>1758</BeginOffset><EndOffset>1767</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarım saatte yürüyebildim</Text><BeginOffset>1768</BeginOffset><EndOffset>1793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz metrelik yolu adamın kemerine tutunarak</Text><BeginOffset>1721</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tipi o kadar şiddetliydi ki üç yüz metrelik yolu adamın kemerine tutunarak yarım saatte yürüyebildim</Text><BeginOffset>1693</BeginOffset><EndOffset>1793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odaya girdiğimde lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1795</BeginOffset><EndOffset>1885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girdiğimde</Text><BeginOffset>1801</BeginOffset><EndOffset>1811</EndOffset></Span></Conn>
    <Arg1><Span><Text>lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1812</BeginOffset><EndOffset>1885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odaya girdiğimde</Text><BeginOffset>1795</BeginOffset><EndOffset>1811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çıkarmadan</Text><BeginOffset>1864</BeginOffset><EndOffset>1874</EndOffset></Span></Conn>
    <Arg1><Span><Text>oturuyordu</Text><BeginOffset>1875</BeginOffset><EndOffset>1885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıt çıkarmadan</Text><BeginOffset>1860</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Odaya girdiğimde lohusa yatağının çevresinde on beş kadar kadın, çıt çıkarmadan oturuyordu</Text><BeginOffset>1795</BeginOffset><EndOffset>1885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimi gebenin karnına koyar koymaz durumu anladım</Text><BeginOffset>1887</BeginOffset><EndOffset>1936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>koyar koymaz</Text><BeginOffset>1909</BeginOffset><EndOffset>1921</EndOffset></Span></Conn>
    <Arg1><Span><Text>durumu anladım</Text><BeginOffset>1922</BeginOffset><EndOffset>1936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elimi gebenin karnına koyar koymaz</Text><BeginOffset>1887</BeginOffset><EndOffset>1921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>durumu anladım</Text><BeginOffset>1922</BeginOffset><EndOffset>1936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuk ters geliyordu</Text><BeginOffset>1938</BeginOffset><EndOffset>1958</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çocuk ters geliyordu</Text><BeginOffset>1938</BeginOffset><EndOffset>1958</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitapta bu konuya ayrılan bölümü ezbere biliyordum</Text><BeginOffset>1960</BeginOffset><EndOffset>2010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kitapta bu konuya ayrılan bölümü ezbere biliyordum</Text><BeginOffset>1960</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bölüm, hastanın derhal tam teşekküllü bir hastaneye sevk edilmesi gerektiğini söyleyen bir cümleyle bitiyordu</Text><BeginOffset>2012</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2123</BeginOffset><EndOffset>2127</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bölüm, hastanın derhal tam teşekküllü bir hastaneye sevk edilmesi gerektiğini söyleyen bir cümleyle bitiyordu</Text><BeginOffset>2012</BeginOffset><EndOffset>2121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yakın hastaneyle aramızda kırk kilometre yol ve iki metre kar vardı</Text><BeginOffset>2128</BeginOffset><EndOffset>2198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oysa en yakın hastaneyle aramızda kırk kilometre yol ve iki metre kar vardı</Text><BeginOffset>2123</BeginOffset><EndOffset>2198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dizlerim titremeye başladı</Text><BeginOffset>2200</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dizlerim titremeye başladı</Text><BeginOffset>2200</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nene halimi görmüş olacak ki kadınların hepsini dışarı çıkardı</Text><BeginOffset>2228</BeginOffset><EndOffset>2290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2254</BeginOffset><EndOffset>2256</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene halimi görmüş olacak</Text><BeginOffset>2228</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadınların hepsini dışarı çıkardı</Text><BeginOffset>2257</BeginOffset><EndOffset>2290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2292</BeginOffset><EndOffset>2297</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların hepsini dışarı çıkardı</Text><BeginOffset>2257</BeginOffset><EndOffset>2290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini lambanın ışığına uzattı</Text><BeginOffset>2298</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra ellerini lambanın ışığına uzattı</Text><BeginOffset>2292</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parmakları romatizmadan zencefil kökü gibi yamru yumru olmuştu</Text><BeginOffset>2332</BeginOffset><EndOffset>2394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Parmakları romatizmadan zencefil kökü gibi yamru yumru olmuştu</Text><BeginOffset>2332</BeginOffset><EndOffset>2394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor," dedi</Text><BeginOffset>2397</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2427</BeginOffset><EndOffset>2430</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum</Text><BeginOffset>2397</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar artık tutmuyor</Text><BeginOffset>2431</BeginOffset><EndOffset>2452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2468</BeginOffset><EndOffset>2470</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor</Text><BeginOffset>2397</BeginOffset><EndOffset>2452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Senin</Text><BeginOffset>2462</BeginOffset><EndOffset>2467</EndOffset></Span><Span><Text>elin var, aklın başında değil</Text><BeginOffset>2471</BeginOffset><EndOffset>2500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Ben ne yapılacağını biliyorum ama bunlar artık tutmuyor," dedi. "Senin de elin var, aklın başında değil</Text><BeginOffset>2397</BeginOffset><EndOffset>2500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkimizden bir ebe çıkar</Text><BeginOffset>2502</BeginOffset><EndOffset>2525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İkimizden bir ebe çıkar</Text><BeginOffset>2502</BeginOffset><EndOffset>2525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar o söyledi, ben yaptım</Text><BeginOffset>2528</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o söyledi</Text><BeginOffset>2528</BeginOffset><EndOffset>2550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yaptım</Text><BeginOffset>2552</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar o söyledi, ben yaptım</Text><BeginOffset>2528</BeginOffset><EndOffset>2562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu zaman söylediği tek şey beklememdi</Text><BeginOffset>2564</BeginOffset><EndOffset>2603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Çoğu zaman söylediği tek şey beklememdi</Text><BeginOffset>2564</BeginOffset><EndOffset>2603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele edecek olsam bileğime hafifçe vuruyordu</Text><BeginOffset>2605</BeginOffset><EndOffset>2650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsam</Text><BeginOffset>2618</BeginOffset><EndOffset>2623</EndOffset></Span></Conn>
    <Arg1><Span><Text>bileğime hafifçe vuruyordu</Text><BeginOffset>2624</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele edecek olsam</Text><BeginOffset>2605</BeginOffset><EndOffset>2623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Çoğu zaman söylediği tek şey beklememdi. Acele edecek olsam bileğime hafifçe vuruyordu</Text><BeginOffset>2564</BeginOffset><EndOffset>2650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarif ettiği hareketlerin, kitapta yabancı profesörlerin adıyla anılan manevraların aynısı olduğunu hayretle fark ettim</Text><BeginOffset>2652</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Tarif ettiği hareketlerin, kitapta yabancı profesörlerin adıyla anılan manevraların aynısı olduğunu hayretle fark ettim</Text><BeginOffset>2652</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün ağarırken mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2773</BeginOffset><EndOffset>2822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ağarırken</Text><BeginOffset>2777</BeginOffset><EndOffset>2786</EndOffset></Span></Conn>
    <Arg1><Span><Text>mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2787</BeginOffset><EndOffset>2822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün ağarırken</Text><BeginOffset>2773</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Gün ağarırken mosmor, sessiz bir kız çocuğu doğdu</Text><BeginOffset>2773</BeginOffset><EndOffset>2822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nene başını iki yana salladı ve çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2824</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2853</BeginOffset><EndOffset>2855</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene başını iki yana salladı</Text><BeginOffset>2824</BeginOffset><EndOffset>2852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2856</BeginOffset><EndOffset>2902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2878</BeginOffset><EndOffset>2882</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir tülbende uzandı</Text><BeginOffset>2883</BeginOffset><EndOffset>2902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çocuğun yüzünü örtmek</Text><BeginOffset>2853</BeginOffset><EndOffset>2877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Nene başını iki yana salladı ve çocuğun yüzünü örtmek için bir tülbende uzandı</Text><BeginOffset>2824</BeginOffset><EndOffset>2902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun bilgisi burada bitiyordu</Text><BeginOffset>2904</BeginOffset><EndOffset>2933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2943</BeginOffset><EndOffset>2946</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onun bilgisi burada bitiyordu</Text><BeginOffset>2904</BeginOffset><EndOffset>2933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki</Text><BeginOffset>2935</BeginOffset><EndOffset>2942</EndOffset></Span><Span><Text>yeni başlıyordu</Text><BeginOffset>2947</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Benimki ise yeni başlıyordu</Text><BeginOffset>2935</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bebeğin ağzını temizledim, ardından okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2964</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>2991</BeginOffset><EndOffset>2999</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bebeğin ağzını temizledim</Text><BeginOffset>2964</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>3000</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>3044</BeginOffset><EndOffset>3048</EndOffset></Span></Conn>
    <Arg1><Span><Text>ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>3049</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından okulda bez bebek üzerinde yüz kere yaptığım</Text><BeginOffset>2991</BeginOffset><EndOffset>3043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>ardından okulda bez bebek üzerinde yüz kere yaptığım gibi ciğerlerine küçük küçük üflemeye başladım</Text><BeginOffset>2991</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaçıncı nefeste olduğunu bilmiyorum, avucumun içinde kedi yavrusu gibi bir ses çıktı</Text><BeginOffset>3092</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaçıncı nefeste olduğunu bilmiyorum, avucumun içinde kedi yavrusu gibi bir ses çıktı</Text><BeginOffset>3092</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yollar martta açıldı</Text><BeginOffset>3178</BeginOffset><EndOffset>3198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yollar martta açıldı</Text><BeginOffset>3178</BeginOffset><EndOffset>3198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak üzere bir sağlık memuru da geldi</Text><BeginOffset>3200</BeginOffset><EndOffset>3300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>3268</BeginOffset><EndOffset>3273</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sağlık memuru da geldi</Text><BeginOffset>3274</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak</Text><BeginOffset>3200</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk gelen ciple birlikte, sonbaharda yazdığım dilekçeyi soruşturmak üzere bir sağlık memuru da geldi</Text><BeginOffset>3200</BeginOffset><EndOffset>3300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona bir yanlışlık olduğunu, köyde bu isimde birinin doğum yaptırmadığını söyledim</Text><BeginOffset>3302</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ona bir yanlışlık olduğunu, köyde bu isimde birinin doğum yaptırmadığını söyledim</Text><BeginOffset>3302</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam tutanağını yazarken Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3385</BeginOffset><EndOffset>3475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yazarken</Text><BeginOffset>3401</BeginOffset><EndOffset>3409</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3410</BeginOffset><EndOffset>3475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam tutanağını yazarken</Text><BeginOffset>3385</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adam tutanağını yazarken Nene arkamda oturmuş, benim öğrettiğim şekilde makas kaynatıyordu</Text><BeginOffset>3385</BeginOffset><EndOffset>3475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk ve tek bir anne kaybetmedik</Text><BeginOffset>3477</BeginOffset><EndOffset>3573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3546</BeginOffset><EndOffset>3548</EndOffset></Span></Conn>
    <Arg1><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk</Text><BeginOffset>3477</BeginOffset><EndOffset>3545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir anne kaybetmedik</Text><BeginOffset>3549</BeginOffset><EndOffset>3573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O köyde kaldığım dört yıl içinde birlikte altmış iki çocuk doğurttuk ve tek bir anne kaybetmedik</Text><BeginOffset>3477</BeginOffset><EndOffset>3573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gecenin bebeğine gelince, aile hangimizin adını vereceğine bir türlü karar verememişti</Text><BeginOffset>3575</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>3665</BeginOffset><EndOffset>3674</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gecenin bebeğine gelince, aile hangimizin adını vereceğine bir türlü karar verememişti</Text><BeginOffset>3575</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kızcağız elli yıldır Güllü Sevim diye imza atıyor</Text><BeginOffset>3675</BeginOffset><EndOffset>3724</EndOffset></Span></Arg2>
  </Relation>
</Document>
