<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gittiyseniz</Text><BeginOffset>83</BeginOffset><EndOffset>94</EndOffset></Span></Conn>
    <Arg1><Span><Text>size şu soru sorulmuştur: "Ağrınıza birden ona kadar kaç verirsiniz</Text><BeginOffset>96</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer hayatınızda bir kez bile bir acil servise gittiyseniz</Text><BeginOffset>36</BeginOffset><EndOffset>94</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>166</BeginOffset><EndOffset>168</EndOffset></Span></Conn>
    <Arg1><Span><Text>size şu soru sorulmuştur: "Ağrınıza birden ona kadar kaç verirsiniz</Text><BeginOffset>96</BeginOffset><EndOffset>163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muhtemelen o anda, acı içinde kıvranıyor, bir yandan da oldukça karmaşık bir stratejik hesap yapıyordunuz</Text><BeginOffset>169</BeginOffset><EndOffset>274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan da</Text><BeginOffset>211</BeginOffset><EndOffset>224</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve muhtemelen o anda, acı içinde kıvranıyor</Text><BeginOffset>166</BeginOffset><EndOffset>209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oldukça karmaşık bir stratejik hesap yapıyordunuz</Text><BeginOffset>225</BeginOffset><EndOffset>274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bir yandan da oldukça karmaşık bir stratejik hesap yapıyordunuz</Text><BeginOffset>211</BeginOffset><EndOffset>274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört derseniz sizi altı saat bekletecekler. On derseniz sizin ilaç peşinde olduğunuzu düşünecekler</Text><BeginOffset>276</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>derseniz</Text><BeginOffset>281</BeginOffset><EndOffset>289</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizi altı saat bekletecekler</Text><BeginOffset>290</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört derseniz</Text><BeginOffset>276</BeginOffset><EndOffset>289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Dört derseniz sizi altı saat bekletecekler</Text><BeginOffset>276</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On derseniz sizin ilaç peşinde olduğunuzu düşünecekler</Text><BeginOffset>320</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>derseniz</Text><BeginOffset>323</BeginOffset><EndOffset>331</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin ilaç peşinde olduğunuzu düşünecekler</Text><BeginOffset>332</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On derseniz</Text><BeginOffset>320</BeginOffset><EndOffset>331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>376</BeginOffset><EndOffset>385</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört derseniz sizi altı saat bekletecekler. On derseniz sizin ilaç peşinde olduğunuzu düşünecekler</Text><BeginOffset>276</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi dediniz</Text><BeginOffset>386</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden yedi dediniz</Text><BeginOffset>376</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes yedi der</Text><BeginOffset>400</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Herkes yedi der</Text><BeginOffset>400</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir romatoloğum ve kariyerim boyunca yaklaşık kırk bin tane yedi topladım</Text><BeginOffset>430</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>450</BeginOffset><EndOffset>452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir romatoloğum</Text><BeginOffset>430</BeginOffset><EndOffset>449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kariyerim boyunca yaklaşık kırk bin tane yedi topladım</Text><BeginOffset>453</BeginOffset><EndOffset>507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir romatoloğum ve kariyerim boyunca yaklaşık kırk bin tane yedi topladım</Text><BeginOffset>430</BeginOffset><EndOffset>507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıp, ölçebildiği şeyler konusunda olağanüstü derecede iyidir</Text><BeginOffset>509</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Tıp, ölçebildiği şeyler konusunda olağanüstü derecede iyidir</Text><BeginOffset>509</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanınızdaki potasyumu virgülden sonra iki basamağa kadar, kalbinizin duvarının kalınlığını milimetrenin onda birine kadar biliyoruz</Text><BeginOffset>571</BeginOffset><EndOffset>702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>704</BeginOffset><EndOffset>707</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tıp, ölçebildiği şeyler konusunda olağanüstü derecede iyidir. Kanınızdaki potasyumu virgülden sonra iki basamağa kadar, kalbinizin duvarının kalınlığını milimetrenin onda birine kadar biliyoruz</Text><BeginOffset>509</BeginOffset><EndOffset>702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların bize gelmesinin bir numaralı sebebi için elimizdeki en gelişmiş teknoloji, üzerinde somurtan yüzler olan lamine bir karttır</Text><BeginOffset>708</BeginOffset><EndOffset>842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>844</BeginOffset><EndOffset>846</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama insanların bize gelmesinin bir numaralı sebebi için elimizdeki en gelişmiş teknoloji, üzerinde somurtan yüzler olan lamine bir karttır</Text><BeginOffset>704</BeginOffset><EndOffset>842</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kartın en üst ucunda "hayal edebileceğiniz en kötü ağrı" yazıyor</Text><BeginOffset>847</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>970</BeginOffset><EndOffset>986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu kartın en üst ucunda "hayal edebileceğiniz en kötü ağrı" yazıyor</Text><BeginOffset>844</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, aslında ağrınızı değil, hayal gücünüzü ölçtüğümüz anlamına geliyor</Text><BeginOffset>916</BeginOffset><EndOffset>986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, aslında ağrınızı değil, hayal gücünüzü ölçtüğümüz anlamına geliyor</Text><BeginOffset>916</BeginOffset><EndOffset>986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bana öğreten kişi, burada kendisine Bayan R. diyeceğim, yetmiş bir yaşında emekli bir terziydi</Text><BeginOffset>988</BeginOffset><EndOffset>1087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunu bana öğreten kişi, burada kendisine Bayan R. diyeceğim, yetmiş bir yaşında emekli bir terziydi</Text><BeginOffset>988</BeginOffset><EndOffset>1087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ellerindeki iltihap için üç yıldır bana geliyordu ve her ziyarette bana kibarca "üç" diyordu</Text><BeginOffset>1089</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1139</BeginOffset><EndOffset>1141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ellerindeki iltihap için üç yıldır bana geliyordu</Text><BeginOffset>1089</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ziyarette bana kibarca "üç" diyordu</Text><BeginOffset>1142</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve her ziyarette bana kibarca "üç" diyordu</Text><BeginOffset>1139</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç iyi bir sayıdır, o yüzden ben de tedavisini hiç değiştirmedim</Text><BeginOffset>1183</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>1203</BeginOffset><EndOffset>1211</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç iyi bir sayıdır</Text><BeginOffset>1183</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de tedavisini hiç değiştirmedim</Text><BeginOffset>1212</BeginOffset><EndOffset>1247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>o yüzden ben de tedavisini hiç değiştirmedim</Text><BeginOffset>1203</BeginOffset><EndOffset>1247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün muayeneden çıkarken hırkasının düğmelerinin sahte olduğunu fark ettim</Text><BeginOffset>1249</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkarken</Text><BeginOffset>1268</BeginOffset><EndOffset>1276</EndOffset></Span></Conn>
    <Arg1><Span><Text>hırkasının düğmelerinin sahte olduğunu fark ettim</Text><BeginOffset>1277</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün muayeneden çıkarken</Text><BeginOffset>1249</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hırkasının düğmelerinin sahte olduğunu fark ettim</Text><BeginOffset>1277</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları ön tarafa süs olarak dikmiş ve arkalarına cırt bant koymuştu</Text><BeginOffset>1328</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1363</BeginOffset><EndOffset>1365</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları ön tarafa süs olarak dikmiş</Text><BeginOffset>1328</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkalarına cırt bant koymuştu</Text><BeginOffset>1366</BeginOffset><EndOffset>1395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir gün muayeneden çıkarken hırkasının düğmelerinin sahte olduğunu fark ettim. Onları ön tarafa süs olarak dikmiş ve arkalarına cırt bant koymuştu</Text><BeginOffset>1249</BeginOffset><EndOffset>1395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz sorunca, iki yıldır bir kavanoz açamadığını, torununu kucağına alamadığını ve koltukta oturarak uyuduğunu öğrendim</Text><BeginOffset>1397</BeginOffset><EndOffset>1517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sorunca</Text><BeginOffset>1403</BeginOffset><EndOffset>1410</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki yıldır bir kavanoz açamadığını, torununu kucağına alamadığını ve koltukta oturarak uyuduğunu öğrendim</Text><BeginOffset>1412</BeginOffset><EndOffset>1517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz sorunca</Text><BeginOffset>1397</BeginOffset><EndOffset>1410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1478</BeginOffset><EndOffset>1480</EndOffset></Span></Conn>
    <Arg1><Span><Text>torununu kucağına alamadığını</Text><BeginOffset>1448</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koltukta oturarak uyuduğunu öğrendim</Text><BeginOffset>1481</BeginOffset><EndOffset>1517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>oturarak</Text><BeginOffset>1490</BeginOffset><EndOffset>1498</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyuduğunu öğrendim</Text><BeginOffset>1499</BeginOffset><EndOffset>1517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve koltukta oturarak</Text><BeginOffset>1478</BeginOffset><EndOffset>1498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Biraz sorunca, iki yıldır bir kavanoz açamadığını, torununu kucağına alamadığını ve koltukta oturarak uyuduğunu öğrendim</Text><BeginOffset>1397</BeginOffset><EndOffset>1517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bana hep üç dediniz?" diye sordum</Text><BeginOffset>1520</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>1520</BeginOffset><EndOffset>1525</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktor hanım, ben bir evlat gömdüm" dedi. "On, odur</Text><BeginOffset>1562</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bana hep üç dediniz?" diye sordum</Text><BeginOffset>1520</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Doktor hanım, ben bir evlat gömdüm" dedi</Text><BeginOffset>1562</BeginOffset><EndOffset>1602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On, odur</Text><BeginOffset>1605</BeginOffset><EndOffset>1613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Doktor hanım, ben bir evlat gömdüm" dedi. "On, odur</Text><BeginOffset>1562</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece eve gidip kliniğimizin on yıllık kayıtlarını açtım</Text><BeginOffset>1616</BeginOffset><EndOffset>1673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1627</BeginOffset><EndOffset>1632</EndOffset></Span></Conn>
    <Arg1><Span><Text>kliniğimizin on yıllık kayıtlarını açtım</Text><BeginOffset>1633</BeginOffset><EndOffset>1673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece eve gidip</Text><BeginOffset>1616</BeginOffset><EndOffset>1632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kliniğimizin on yıllık kayıtlarını açtım</Text><BeginOffset>1633</BeginOffset><EndOffset>1673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu grafikteki her nokta bir hasta</Text><BeginOffset>1675</BeginOffset><EndOffset>1708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu grafikteki her nokta bir hasta</Text><BeginOffset>1675</BeginOffset><EndOffset>1708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatay eksen bize söyledikleri sayıyı, dikey eksen röntgenlerindeki gerçek eklem hasarını gösteriyor</Text><BeginOffset>1710</BeginOffset><EndOffset>1809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yatay eksen bize söyledikleri sayıyı, dikey eksen röntgenlerindeki gerçek eklem hasarını gösteriyor</Text><BeginOffset>1710</BeginOffset><EndOffset>1809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz gibi, bu bir çizgi değil, bir sivrisinek bulutu</Text><BeginOffset>1811</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1822</BeginOffset><EndOffset>1826</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bir çizgi değil, bir sivrisinek bulutu</Text><BeginOffset>1828</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz</Text><BeginOffset>1811</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1871</BeginOffset><EndOffset>1873</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bir çizgi değil, bir sivrisinek bulutu</Text><BeginOffset>1828</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hatalar rastgele de değildi</Text><BeginOffset>1874</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve hatalar rastgele de değildi</Text><BeginOffset>1871</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaşlılar, çiftçiler ve göçmenler sistematik olarak daha düşük sayılar veriyorlardı</Text><BeginOffset>1903</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>1987</BeginOffset><EndOffset>1999</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlılar, çiftçiler ve göçmenler sistematik olarak daha düşük sayılar veriyorlardı</Text><BeginOffset>1903</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı hastalık için daha az ve daha geç tedavi alıyorlardı</Text><BeginOffset>2000</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Diğer bir deyişle</Text><BeginOffset>2059</BeginOffset><EndOffset>2076</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaşlılar, çiftçiler ve göçmenler sistematik olarak daha düşük sayılar veriyorlardı. Sonuç olarak aynı hastalık için daha az ve daha geç tedavi alıyorlardı</Text><BeginOffset>1903</BeginOffset><EndOffset>2057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz hayatı en zor geçmiş olan insanları, dayanıklı oldukları için cezalandırıyorduk</Text><BeginOffset>2078</BeginOffset><EndOffset>2161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2139</BeginOffset><EndOffset>2143</EndOffset></Span></Conn>
    <Arg1><Span><Text>cezalandırıyorduk</Text><BeginOffset>2144</BeginOffset><EndOffset>2161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatı en zor geçmiş olan insanları, dayanıklı oldukları</Text><BeginOffset>2082</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diğer bir deyişle, biz hayatı en zor geçmiş olan insanları, dayanıklı oldukları için cezalandırıyorduk</Text><BeginOffset>2059</BeginOffset><EndOffset>2161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki sayının yerine ne koyabilirsiniz</Text><BeginOffset>2163</BeginOffset><EndOffset>2200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2183</BeginOffset><EndOffset>2185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz beyin taramalarını, ter sensörlerini ve yüz ifadelerini okuyan bir yazılımı denedikten sonra çok daha ucuz bir şeyde karar kıldık</Text><BeginOffset>2202</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki sayının yerine ne koyabilirsiniz</Text><BeginOffset>2163</BeginOffset><EndOffset>2200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2293</BeginOffset><EndOffset>2298</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok daha ucuz bir şeyde karar kıldık</Text><BeginOffset>2299</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beyin taramalarını, ter sensörlerini ve yüz ifadelerini okuyan bir yazılımı denedikten</Text><BeginOffset>2206</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çok daha ucuz bir şeyde karar kıldık</Text><BeginOffset>2299</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaya, ağrının ondan aldığı ve geri istediği üç şeyi soruyoruz</Text><BeginOffset>2337</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2367</BeginOffset><EndOffset>2369</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastaya, ağrının ondan aldığı</Text><BeginOffset>2337</BeginOffset><EndOffset>2366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri istediği üç şeyi soruyoruz</Text><BeginOffset>2370</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hastaya, ağrının ondan aldığı ve geri istediği üç şeyi soruyoruz</Text><BeginOffset>2337</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cevapları onun kendi kelimeleriyle dosyanın en üstüne, tansiyonun ve alerjilerin bile üstüne yazıyoruz</Text><BeginOffset>2403</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>birkaç örnek</Text><BeginOffset>2527</BeginOffset><EndOffset>2539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevapları onun kendi kelimeleriyle dosyanın en üstüne, tansiyonun ve alerjilerin bile üstüne yazıyoruz</Text><BeginOffset>2403</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte geçen haftadan birkaç örnek: "Kendi saçımı toplamak." "Maçta ayağa fırlamak." "Kocamın yanında, o dönünce uyanmadan uyumak</Text><BeginOffset>2507</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kendi saçımı toplamak</Text><BeginOffset>2542</BeginOffset><EndOffset>2563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maçta ayağa fırlamak</Text><BeginOffset>2567</BeginOffset><EndOffset>2587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Maçta ayağa fırlamak</Text><BeginOffset>2567</BeginOffset><EndOffset>2587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocamın yanında, o dönünce uyanmadan uyumak</Text><BeginOffset>2591</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dönünce</Text><BeginOffset>2610</BeginOffset><EndOffset>2617</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyanmadan</Text><BeginOffset>2618</BeginOffset><EndOffset>2627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocamın yanında, o dönünce</Text><BeginOffset>2591</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>uyanmadan</Text><BeginOffset>2618</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyumak</Text><BeginOffset>2628</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocamın yanında, o dönünce uyanmadan</Text><BeginOffset>2591</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendi saçımı toplamak." "Maçta ayağa fırlamak." "Kocamın yanında, o dönünce uyanmadan uyumak</Text><BeginOffset>2542</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki her ziyarette sadece bu üç şeyi soruyoruz</Text><BeginOffset>2637</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonraki her ziyarette sadece bu üç şeyi soruyoruz</Text><BeginOffset>2637</BeginOffset><EndOffset>2686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar abartılamaz, çünkü saçınızı ya toplayabiliyorsunuzdur ya da toplayamıyorsunuzdur</Text><BeginOffset>2688</BeginOffset><EndOffset>2775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2708</BeginOffset><EndOffset>2713</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar abartılamaz</Text><BeginOffset>2688</BeginOffset><EndOffset>2706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saçınızı ya toplayabiliyorsunuzdur ya da toplayamıyorsunuzdur</Text><BeginOffset>2714</BeginOffset><EndOffset>2775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>2723</BeginOffset><EndOffset>2725</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2749</BeginOffset><EndOffset>2754</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü saçınızı</Text><BeginOffset>2708</BeginOffset><EndOffset>2722</EndOffset></Span><Span><Text>toplayabiliyorsunuzdur</Text><BeginOffset>2726</BeginOffset><EndOffset>2748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>toplayamıyorsunuzdur</Text><BeginOffset>2755</BeginOffset><EndOffset>2775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar abartılamaz, çünkü saçınızı ya toplayabiliyorsunuzdur ya da toplayamıyorsunuzdur</Text><BeginOffset>2688</BeginOffset><EndOffset>2775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarımın bir kısmı bunun bilim değil, şiir olduğunu söyledi</Text><BeginOffset>2777</BeginOffset><EndOffset>2844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2846</BeginOffset><EndOffset>2856</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslektaşlarımın bir kısmı bunun bilim değil, şiir olduğunu söyledi</Text><BeginOffset>2777</BeginOffset><EndOffset>2844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yüz hastayı rastgele iki gruba ayırarak düzgün bir çalışma yaptık</Text><BeginOffset>2857</BeginOffset><EndOffset>2927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ayırarak</Text><BeginOffset>2893</BeginOffset><EndOffset>2901</EndOffset></Span></Conn>
    <Arg1><Span><Text>düzgün bir çalışma yaptık</Text><BeginOffset>2902</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu nedenle altı yüz hastayı rastgele iki gruba ayırarak</Text><BeginOffset>2846</BeginOffset><EndOffset>2901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle altı yüz hastayı rastgele iki gruba ayırarak düzgün bir çalışma yaptık</Text><BeginOffset>2846</BeginOffset><EndOffset>2927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yılın sonunda, üç şey grubundaki hastaların tedavisi iki kat daha sık değiştirilmişti</Text><BeginOffset>2929</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir yılın sonunda, üç şey grubundaki hastaların tedavisi iki kat daha sık değiştirilmişti</Text><BeginOffset>2929</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu insanlar daha fazla yürüyor, işe daha erken dönüyor ve bizi çok şaşırtan bir şekilde, daha az ağrı kesici kullanıyorlardı</Text><BeginOffset>3020</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu insanlar daha fazla yürüyor</Text><BeginOffset>3020</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işe daha erken dönüyor</Text><BeginOffset>3052</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3075</BeginOffset><EndOffset>3077</EndOffset></Span></Conn>
    <Arg1><Span><Text>işe daha erken dönüyor</Text><BeginOffset>3052</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizi çok şaşırtan bir şekilde, daha az ağrı kesici kullanıyorlardı</Text><BeginOffset>3078</BeginOffset><EndOffset>3144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>3146</BeginOffset><EndOffset>3158</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bizi çok şaşırtan bir şekilde, daha az ağrı kesici kullanıyorlardı</Text><BeginOffset>3075</BeginOffset><EndOffset>3144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazen doğru cevabın bir hap değil, uzun saplı bir tarak, bir fizyoterapist veya yeni bir yatak olmasıydı</Text><BeginOffset>3160</BeginOffset><EndOffset>3264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, bazen doğru cevabın bir hap değil, uzun saplı bir tarak, bir fizyoterapist veya yeni bir yatak olmasıydı</Text><BeginOffset>3146</BeginOffset><EndOffset>3264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sayıyı düşürmeye çalıştığınız zaman aklınıza yalnızca ilaç geliyor. Bir insanı stadyuma geri götürmeye çalıştığınızda ise yüzlerce seçeneğiniz var</Text><BeginOffset>3266</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3300</BeginOffset><EndOffset>3305</EndOffset></Span></Conn>
    <Arg1><Span><Text>aklınıza yalnızca ilaç geliyor</Text><BeginOffset>3306</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sayıyı düşürmeye çalıştığınız</Text><BeginOffset>3266</BeginOffset><EndOffset>3299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalıştığınızda</Text><BeginOffset>3373</BeginOffset><EndOffset>3387</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzlerce seçeneğiniz var</Text><BeginOffset>3392</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insanı stadyuma geri götürmeye çalıştığınızda ise</Text><BeginOffset>3338</BeginOffset><EndOffset>3391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3388</BeginOffset><EndOffset>3391</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sayıyı düşürmeye çalıştığınız zaman aklınıza yalnızca ilaç geliyor</Text><BeginOffset>3266</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insanı stadyuma geri götürmeye çalıştığınızda</Text><BeginOffset>3338</BeginOffset><EndOffset>3387</EndOffset></Span><Span><Text>yüzlerce seçeneğiniz var</Text><BeginOffset>3392</BeginOffset><EndOffset>3416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir insanı stadyuma geri götürmeye çalıştığınızda ise yüzlerce seçeneğiniz var</Text><BeginOffset>3338</BeginOffset><EndOffset>3416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yöntemin elbette sınırları var</Text><BeginOffset>3418</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu yöntemin elbette sınırları var</Text><BeginOffset>3418</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı kırık bir bacakla gelen birine hayattan beklentilerini sormanızı önermiyorum</Text><BeginOffset>3453</BeginOffset><EndOffset>3541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gece yarısı kırık bir bacakla gelen birine hayattan beklentilerini sormanızı önermiyorum</Text><BeginOffset>3453</BeginOffset><EndOffset>3541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O durumda sayı hızlıdır ve gayet iyi iş görür</Text><BeginOffset>3543</BeginOffset><EndOffset>3588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3567</BeginOffset><EndOffset>3569</EndOffset></Span></Conn>
    <Arg1><Span><Text>O durumda sayı hızlıdır</Text><BeginOffset>3543</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gayet iyi iş görür</Text><BeginOffset>3570</BeginOffset><EndOffset>3588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3590</BeginOffset><EndOffset>3593</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı kırık bir bacakla gelen birine hayattan beklentilerini sormanızı önermiyorum. O durumda sayı hızlıdır ve gayet iyi iş görür</Text><BeginOffset>3453</BeginOffset><EndOffset>3588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dünyada her beş yetişkinden biri aylardır veya yıllardır süren bir ağrıyla yaşıyor. Ve bu insanlar için asıl mesele ağrının ne kadar yüksek sesle bağırdığı değil, evin kaç odasını işgal ettiği</Text><BeginOffset>3594</BeginOffset><EndOffset>3786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3678</BeginOffset><EndOffset>3680</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama dünyada her beş yetişkinden biri aylardır veya yıllardır süren bir ağrıyla yaşıyor</Text><BeginOffset>3590</BeginOffset><EndOffset>3676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu insanlar için asıl mesele ağrının ne kadar yüksek sesle bağırdığı değil, evin kaç odasını işgal ettiği</Text><BeginOffset>3681</BeginOffset><EndOffset>3786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve bu insanlar için asıl mesele ağrının ne kadar yüksek sesle bağırdığı değil, evin kaç odasını işgal ettiği</Text><BeginOffset>3678</BeginOffset><EndOffset>3786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayan R.'nin listesinde birinci sırada iğneye iplik geçirmek vardı</Text><BeginOffset>3788</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bayan R.'nin listesinde birinci sırada iğneye iplik geçirmek vardı</Text><BeginOffset>3788</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlacını değiştirdik, sağ elinden küçük bir ameliyat oldu ve bu sekiz ay sürdü</Text><BeginOffset>3856</BeginOffset><EndOffset>3933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İlacını değiştirdik</Text><BeginOffset>3856</BeginOffset><EndOffset>3875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ elinden küçük bir ameliyat oldu</Text><BeginOffset>3877</BeginOffset><EndOffset>3912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3913</BeginOffset><EndOffset>3915</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlacını değiştirdik, sağ elinden küçük bir ameliyat oldu</Text><BeginOffset>3856</BeginOffset><EndOffset>3912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sekiz ay sürdü</Text><BeginOffset>3916</BeginOffset><EndOffset>3933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İlacını değiştirdik, sağ elinden küçük bir ameliyat oldu ve bu sekiz ay sürdü</Text><BeginOffset>3856</BeginOffset><EndOffset>3933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağrısı tamamen geçmedi, hiçbir zaman da geçmeyecek</Text><BeginOffset>3935</BeginOffset><EndOffset>3985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3972</BeginOffset><EndOffset>3974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağrısı tamamen geçmedi</Text><BeginOffset>3935</BeginOffset><EndOffset>3957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir zaman</Text><BeginOffset>3959</BeginOffset><EndOffset>3971</EndOffset></Span><Span><Text>geçmeyecek</Text><BeginOffset>3975</BeginOffset><EndOffset>3985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3987</BeginOffset><EndOffset>3994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağrısı tamamen geçmedi, hiçbir zaman da geçmeyecek</Text><BeginOffset>3935</BeginOffset><EndOffset>3985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçen kış kliniğe benim için bir paketle geldi</Text><BeginOffset>3995</BeginOffset><EndOffset>4041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gene de geçen kış kliniğe benim için bir paketle geldi</Text><BeginOffset>3987</BeginOffset><EndOffset>4041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda üzerimde gördüğünüz ceketi o dikti</Text><BeginOffset>4043</BeginOffset><EndOffset>4085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>4087</BeginOffset><EndOffset>4089</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda üzerimde gördüğünüz ceketi o dikti</Text><BeginOffset>4043</BeginOffset><EndOffset>4085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düğmelerin hepsi gerçek</Text><BeginOffset>4090</BeginOffset><EndOffset>4113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve düğmelerin hepsi gerçek</Text><BeginOffset>4087</BeginOffset><EndOffset>4113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona o gün, sırf meraktan, ağrısına kaç verdiğini sordum</Text><BeginOffset>4126</BeginOffset><EndOffset>4181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona o gün, sırf meraktan, ağrısına kaç verdiğini sordum</Text><BeginOffset>4126</BeginOffset><EndOffset>4181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç" dedi</Text><BeginOffset>4184</BeginOffset><EndOffset>4192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç" dedi</Text><BeginOffset>4184</BeginOffset><EndOffset>4192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4194</BeginOffset><EndOffset>4209</EndOffset></Span></Arg2>
  </Relation>
</Document>
