<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdiye kadar gördüğünüz bütün şehir haritalarını bir düşünün</Text><BeginOffset>19</BeginOffset><EndOffset>80</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlar size yolların ve parkların ve müzelerin ve metro duraklarının nerede olduğunu söylerler</Text><BeginOffset>82</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>177</BeginOffset><EndOffset>180</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlar size yolların ve parkların ve müzelerin ve metro duraklarının nerede olduğunu söylerler</Text><BeginOffset>82</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri size bir sokağın gece ikide nasıl hissettirdiğini söylemez</Text><BeginOffset>181</BeginOffset><EndOffset>247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama hiçbiri size bir sokağın gece ikide nasıl hissettirdiğini söylemez</Text><BeginOffset>177</BeginOffset><EndOffset>247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir veri tasarımcısıyım ve resmi haritaların dışarıda bıraktığı şeylerin haritasını yapıyorum</Text><BeginOffset>249</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>277</BeginOffset><EndOffset>279</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir veri tasarımcısıyım</Text><BeginOffset>249</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>resmi haritaların dışarıda bıraktığı şeylerin haritasını yapıyorum</Text><BeginOffset>280</BeginOffset><EndOffset>346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve resmi haritaların dışarıda bıraktığı şeylerin haritasını yapıyorum</Text><BeginOffset>277</BeginOffset><EndOffset>346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün size bunlardan sadece birini, bir kadının eve dönüş yolunun haritasını göstereceğim</Text><BeginOffset>348</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bugün size bunlardan sadece birini, bir kadının eve dönüş yolunun haritasını göstereceğim</Text><BeginOffset>348</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Proje, eşimle aramızdaki çok küçük bir tartışmadan doğdu</Text><BeginOffset>439</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Proje, eşimle aramızdaki çok küçük bir tartışmadan doğdu</Text><BeginOffset>439</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkimiz de aynı istasyonda iniyor ve aynı eve yürüyoruz</Text><BeginOffset>497</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>530</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkimiz de aynı istasyonda iniyor</Text><BeginOffset>497</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı eve yürüyoruz</Text><BeginOffset>533</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İkimiz de aynı istasyonda iniyor ve aynı eve yürüyoruz</Text><BeginOffset>497</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O bu yolun sekiz dakika sürdüğünü söylüyordu, ben ise on dört dakika sürdüğünden emindim</Text><BeginOffset>553</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>603</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>O bu yolun sekiz dakika sürdüğünü söylüyordu</Text><BeginOffset>553</BeginOffset><EndOffset>597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>599</BeginOffset><EndOffset>602</EndOffset></Span><Span><Text>on dört dakika sürdüğünden emindim</Text><BeginOffset>607</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O bu yolun sekiz dakika sürdüğünü söylüyordu, ben ise on dört dakika sürdüğünden emindim</Text><BeginOffset>553</BeginOffset><EndOffset>641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimin haklı olduğunu görmek için bir peçeteye rotalarımızı çizdik</Text><BeginOffset>643</BeginOffset><EndOffset>708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>671</BeginOffset><EndOffset>675</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir peçeteye rotalarımızı çizdik</Text><BeginOffset>676</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimin haklı olduğunu görmek</Text><BeginOffset>643</BeginOffset><EndOffset>670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir peçeteye rotalarımızı çizdik</Text><BeginOffset>676</BeginOffset><EndOffset>708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o peçete</Text><BeginOffset>710</BeginOffset><EndOffset>723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o peçete</Text><BeginOffset>710</BeginOffset><EndOffset>723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok</Text><BeginOffset>725</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok</Text><BeginOffset>725</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı çizgi benimki; parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>783</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kırmızı çizgi benimki</Text><BeginOffset>783</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>806</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>867</BeginOffset><EndOffset>869</EndOffset></Span></Conn>
    <Arg1><Span><Text>parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor</Text><BeginOffset>806</BeginOffset><EndOffset>866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>870</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>890</BeginOffset><EndOffset>894</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kez karşıdan karşıya geçiyor</Text><BeginOffset>895</BeginOffset><EndOffset>927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve alt geçide girmemek</Text><BeginOffset>867</BeginOffset><EndOffset>889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok. Kırmızı çizgi benimki; parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>725</BeginOffset><EndOffset>927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yıldır evliydik ve farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>929</BeginOffset><EndOffset>1004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>951</BeginOffset><EndOffset>953</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz yıldır evliydik</Text><BeginOffset>929</BeginOffset><EndOffset>950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>954</BeginOffset><EndOffset>1004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Daha da garibi</Text><BeginOffset>1006</BeginOffset><EndOffset>1020</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>951</BeginOffset><EndOffset>1004</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu bir karar olarak bile görmüyordum</Text><BeginOffset>1022</BeginOffset><EndOffset>1064</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Daha da garibi, ben bunu bir karar olarak bile görmüyordum</Text><BeginOffset>1006</BeginOffset><EndOffset>1064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim için o park, hava kararınca basitçe bir göle dönüşüyordu</Text><BeginOffset>1066</BeginOffset><EndOffset>1128</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kararınca</Text><BeginOffset>1090</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>basitçe bir göle dönüşüyordu</Text><BeginOffset>1100</BeginOffset><EndOffset>1128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim için o park, hava kararınca</Text><BeginOffset>1066</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim için o park, hava kararınca basitçe bir göle dönüşüyordu</Text><BeginOffset>1066</BeginOffset><EndOffset>1128</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sadece benimle ilgili olup olmadığını merak ettim</Text><BeginOffset>1130</BeginOffset><EndOffset>1185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1187</BeginOffset><EndOffset>1196</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sadece benimle ilgili olup olmadığını merak ettim</Text><BeginOffset>1130</BeginOffset><EndOffset>1185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk ve insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1197</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1262</BeginOffset><EndOffset>1264</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk</Text><BeginOffset>1187</BeginOffset><EndOffset>1261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1265</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk ve insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1187</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl içinde on bir bin çizim topladık</Text><BeginOffset>1352</BeginOffset><EndOffset>1392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir yıl içinde on bir bin çizim topladık</Text><BeginOffset>1352</BeginOffset><EndOffset>1392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları tek tek tarayıp üst üste koyduk</Text><BeginOffset>1394</BeginOffset><EndOffset>1432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tarayıp</Text><BeginOffset>1409</BeginOffset><EndOffset>1416</EndOffset></Span></Conn>
    <Arg1><Span><Text>üst üste koyduk</Text><BeginOffset>1417</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları tek tek tarayıp</Text><BeginOffset>1394</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları tek tek tarayıp üst üste koyduk</Text><BeginOffset>1394</BeginOffset><EndOffset>1432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir; her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1434</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir</Text><BeginOffset>1434</BeginOffset><EndOffset>1474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1476</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir; her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1434</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi saati ileri alırken ne olduğunu izleyin</Text><BeginOffset>1525</BeginOffset><EndOffset>1570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>alırken</Text><BeginOffset>1543</BeginOffset><EndOffset>1550</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne olduğunu izleyin</Text><BeginOffset>1551</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi saati ileri alırken</Text><BeginOffset>1525</BeginOffset><EndOffset>1550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi saati ileri alırken ne olduğunu izleyin</Text><BeginOffset>1525</BeginOffset><EndOffset>1570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce nehir kıyısı sönüyor, sonra parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1572</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1599</BeginOffset><EndOffset>1604</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce nehir kıyısı sönüyor</Text><BeginOffset>1572</BeginOffset><EndOffset>1597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1605</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Önce nehir kıyısı sönüyor, sonra parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1572</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı olduğunda, kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1660</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>1672</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1683</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı olduğunda</Text><BeginOffset>1660</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1772</BeginOffset><EndOffset>1774</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1683</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkeklerin haritası</Text><BeginOffset>1752</BeginOffset><EndOffset>1771</EndOffset></Span><Span><Text>küçülüyor</Text><BeginOffset>1775</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1786</BeginOffset><EndOffset>1791</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erkeklerin haritası da küçülüyor</Text><BeginOffset>1752</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok daha az küçülüyor</Text><BeginOffset>1792</BeginOffset><EndOffset>1813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>1876</BeginOffset><EndOffset>1881</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı olduğunda, kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1660</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortalama bir kadın için bu, yılda elli saat fazladan yürümek demek</Text><BeginOffset>1815</BeginOffset><EndOffset>1881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ortalama bir kadın için bu, yılda elli saat fazladan yürümek demek</Text><BeginOffset>1815</BeginOffset><EndOffset>1881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritayı emniyet müdürlüğüne götürdüğümüzde bize kendi haritalarını gösterdiler</Text><BeginOffset>1883</BeginOffset><EndOffset>1965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>götürdüğümüzde</Text><BeginOffset>1915</BeginOffset><EndOffset>1929</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize kendi haritalarını gösterdiler</Text><BeginOffset>1930</BeginOffset><EndOffset>1965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritayı emniyet müdürlüğüne götürdüğümüzde</Text><BeginOffset>1883</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bize kendi haritalarını gösterdiler</Text><BeginOffset>1930</BeginOffset><EndOffset>1965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara göre bizim en karanlık bölgelerimiz şehrin en güvenli yerleriydi</Text><BeginOffset>1967</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Onlara göre bizim en karanlık bölgelerimiz şehrin en güvenli yerleriydi</Text><BeginOffset>1967</BeginOffset><EndOffset>2038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O parkta beş yıldır gece tek bir olay bile kaydedilmemişti</Text><BeginOffset>2040</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O parkta beş yıldır gece tek bir olay bile kaydedilmemişti</Text><BeginOffset>2040</BeginOffset><EndOffset>2098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kim haklıydı</Text><BeginOffset>2100</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kim</Text><BeginOffset>2105</BeginOffset><EndOffset>2108</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkimiz de aynı gerçeğin farklı yüzlerine bakıyorduk</Text><BeginOffset>2119</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kim haklıydı</Text><BeginOffset>2100</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkimiz de aynı gerçeğin farklı yüzlerine bakıyorduk</Text><BeginOffset>2119</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada hiçbir şey olmuyordu, çünkü oraya hiç kimse gitmiyordu</Text><BeginOffset>2172</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2200</BeginOffset><EndOffset>2205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada hiçbir şey olmuyordu</Text><BeginOffset>2172</BeginOffset><EndOffset>2198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya hiç kimse gitmiyordu</Text><BeginOffset>2206</BeginOffset><EndOffset>2232</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Orada hiçbir şey olmuyordu, çünkü oraya hiç kimse gitmiyordu</Text><BeginOffset>2172</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nehirde kimsenin boğulmaması, orada bir köprüye ihtiyaç olmadığını göstermez</Text><BeginOffset>2234</BeginOffset><EndOffset>2314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir nehirde kimsenin boğulmaması, orada bir köprüye ihtiyaç olmadığını göstermez</Text><BeginOffset>2234</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi veriler yalnızca gerçekleşen şeyleri saymaktadır</Text><BeginOffset>2316</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Resmi veriler yalnızca gerçekleşen şeyleri saymaktadır</Text><BeginOffset>2316</BeginOffset><EndOffset>2370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkılmayan yürüyüşler, kabul edilmeyen gece vardiyaları ve gidilmeyen akşam kursları hiçbir tabloda görünmez</Text><BeginOffset>2372</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çıkılmayan yürüyüşler, kabul edilmeyen gece vardiyaları ve gidilmeyen akşam kursları hiçbir tabloda görünmez</Text><BeginOffset>2372</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyenin ilk tepkisi daha fazla kamera ve daha parlak lambalar satın almak oldu</Text><BeginOffset>2482</BeginOffset><EndOffset>2564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2566</BeginOffset><EndOffset>2571</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediyenin ilk tepkisi daha fazla kamera ve daha parlak lambalar satın almak oldu</Text><BeginOffset>2482</BeginOffset><EndOffset>2564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların çizimlerin kenarına yazdığı notlar başka bir şey söylüyordu</Text><BeginOffset>2572</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat insanların çizimlerin kenarına yazdığı notlar başka bir şey söylüyordu</Text><BeginOffset>2566</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok parlak bir ışığın altında durursanız, herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2644</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durursanız</Text><BeginOffset>2674</BeginOffset><EndOffset>2684</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2686</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok parlak bir ışığın altında durursanız</Text><BeginOffset>2644</BeginOffset><EndOffset>2684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2704</BeginOffset><EndOffset>2707</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes sizi görür</Text><BeginOffset>2686</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz hiç kimseyi göremezsiniz</Text><BeginOffset>2708</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çok parlak bir ışığın altında durursanız, herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2644</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların aradığı şey ışık değildi, başka insanlardı</Text><BeginOffset>2738</BeginOffset><EndOffset>2791</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2793</BeginOffset><EndOffset>2802</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların aradığı şey ışık değildi, başka insanlardı</Text><BeginOffset>2738</BeginOffset><EndOffset>2791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritanın doğusunda tek başına parlayan şu küçük noktadır</Text><BeginOffset>2804</BeginOffset><EndOffset>2861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, haritanın doğusunda tek başına parlayan şu küçük noktadır</Text><BeginOffset>2793</BeginOffset><EndOffset>2861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne olduğunu anlayamadığımız için bir gece gidip baktık</Text><BeginOffset>2863</BeginOffset><EndOffset>2923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2897</BeginOffset><EndOffset>2901</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gece gidip baktık</Text><BeginOffset>2902</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne olduğunu anlayamadığımız</Text><BeginOffset>2863</BeginOffset><EndOffset>2896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2911</BeginOffset><EndOffset>2916</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktık</Text><BeginOffset>2917</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece gidip</Text><BeginOffset>2902</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada ne olduğunu anlayamadığımız için bir gece gidip baktık</Text><BeginOffset>2863</BeginOffset><EndOffset>2923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar çorba satan yaşlı bir adam ve onun el arabasıydı</Text><BeginOffset>2925</BeginOffset><EndOffset>2986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar çorba satan yaşlı bir adam ve onun el arabasıydı</Text><BeginOffset>2925</BeginOffset><EndOffset>2986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu ve adamın bundan hiç haberi yoktu</Text><BeginOffset>2988</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3063</BeginOffset><EndOffset>3065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu</Text><BeginOffset>2988</BeginOffset><EndOffset>3062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adamın bundan hiç haberi yoktu</Text><BeginOffset>3066</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu ve adamın bundan hiç haberi yoktu</Text><BeginOffset>2988</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zabıta ona o yıl on iki kez ceza kesmişti</Text><BeginOffset>3098</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Zabıta ona o yıl on iki kez ceza kesmişti</Text><BeginOffset>3098</BeginOffset><EndOffset>3139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün o adamın bir ruhsatı var</Text><BeginOffset>3141</BeginOffset><EndOffset>3171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bugün o adamın bir ruhsatı var</Text><BeginOffset>3141</BeginOffset><EndOffset>3171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor</Text><BeginOffset>3173</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>almamakla kalmıyor</Text><BeginOffset>3237</BeginOffset><EndOffset>3255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira</Text><BeginOffset>3173</BeginOffset><EndOffset>3236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların elektriğini de ödüyor</Text><BeginOffset>3257</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3288</BeginOffset><EndOffset>3294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor</Text><BeginOffset>3173</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüsler saat ondan sonra iki durak arasında yolcu indirebiliyor</Text><BeginOffset>3295</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor. Ayrıca otobüsler saat ondan sonra iki durak arasında yolcu indirebiliyor</Text><BeginOffset>3173</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor; bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3362</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor</Text><BeginOffset>3362</BeginOffset><EndOffset>3425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3427</BeginOffset><EndOffset>3481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3483</BeginOffset><EndOffset>3486</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor; bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3362</BeginOffset><EndOffset>3481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizimleri geçen bahar tekrarladık ve gece şehri altı kilometre büyümüştü</Text><BeginOffset>3487</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3521</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çizimleri geçen bahar tekrarladık</Text><BeginOffset>3483</BeginOffset><EndOffset>3520</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece şehri altı kilometre büyümüştü</Text><BeginOffset>3524</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama çizimleri geçen bahar tekrarladık ve gece şehri altı kilometre büyümüştü</Text><BeginOffset>3483</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız ve ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3561</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3633</BeginOffset><EndOffset>3635</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız</Text><BeginOffset>3561</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3636</BeginOffset><EndOffset>3678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız ve ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3561</BeginOffset><EndOffset>3678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki şu anda on bir dakika</Text><BeginOffset>3680</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Benimki şu anda on bir dakika</Text><BeginOffset>3680</BeginOffset><EndOffset>3709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç dakika daha alacağım var</Text><BeginOffset>3711</BeginOffset><EndOffset>3738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç dakika daha alacağım var</Text><BeginOffset>3711</BeginOffset><EndOffset>3738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3740</BeginOffset><EndOffset>3755</EndOffset></Span></Arg2>
  </Relation>
</Document>
