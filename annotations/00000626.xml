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
    <Arg2><Span><Text>Kimin haklı olduğunu görmek için mutfak masasında, akşam yemeğinden kalan bir peçeteye rotalarımızı çizdik</Text><BeginOffset>643</BeginOffset><EndOffset>749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>671</BeginOffset><EndOffset>675</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfak masasında, akşam yemeğinden kalan bir peçeteye rotalarımızı çizdik</Text><BeginOffset>676</BeginOffset><EndOffset>749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimin haklı olduğunu görmek</Text><BeginOffset>643</BeginOffset><EndOffset>670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>mutfak masasında, akşam yemeğinden kalan bir peçeteye rotalarımızı çizdik</Text><BeginOffset>676</BeginOffset><EndOffset>749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o peçete</Text><BeginOffset>751</BeginOffset><EndOffset>764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o peçete</Text><BeginOffset>751</BeginOffset><EndOffset>764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok</Text><BeginOffset>766</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok</Text><BeginOffset>766</BeginOffset><EndOffset>822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı çizgi benimki; parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>824</BeginOffset><EndOffset>968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kırmızı çizgi benimki</Text><BeginOffset>824</BeginOffset><EndOffset>845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>847</BeginOffset><EndOffset>968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>908</BeginOffset><EndOffset>910</EndOffset></Span></Conn>
    <Arg1><Span><Text>parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor</Text><BeginOffset>847</BeginOffset><EndOffset>907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>911</BeginOffset><EndOffset>968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>931</BeginOffset><EndOffset>935</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kez karşıdan karşıya geçiyor</Text><BeginOffset>936</BeginOffset><EndOffset>968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve alt geçide girmemek</Text><BeginOffset>908</BeginOffset><EndOffset>930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi onunki: parkın ortasından geçen dümdüz bir ok. Kırmızı çizgi benimki; parkın etrafından dolaşıyor, gece açık olan eczaneye uğruyor ve alt geçide girmemek için iki kez karşıdan karşıya geçiyor</Text><BeginOffset>766</BeginOffset><EndOffset>968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dokuz yıldır evliydik ve farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>970</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>992</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz yıldır evliydik</Text><BeginOffset>970</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>995</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Daha da garibi</Text><BeginOffset>1047</BeginOffset><EndOffset>1061</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve farklı şehirlerde yaşadığımızı hiç fark etmemiştik</Text><BeginOffset>992</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu bir karar olarak bile görmüyordum</Text><BeginOffset>1063</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Daha da garibi, ben bunu bir karar olarak bile görmüyordum</Text><BeginOffset>1047</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim için o park, hava kararınca basitçe bir göle dönüşüyordu</Text><BeginOffset>1107</BeginOffset><EndOffset>1169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kararınca</Text><BeginOffset>1131</BeginOffset><EndOffset>1140</EndOffset></Span></Conn>
    <Arg1><Span><Text>basitçe bir göle dönüşüyordu</Text><BeginOffset>1141</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hava kararınca</Text><BeginOffset>1126</BeginOffset><EndOffset>1140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim için o park, hava kararınca basitçe bir göle dönüşüyordu</Text><BeginOffset>1107</BeginOffset><EndOffset>1169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sadece benimle ilgili olup olmadığını merak ettim</Text><BeginOffset>1171</BeginOffset><EndOffset>1226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1228</BeginOffset><EndOffset>1237</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sadece benimle ilgili olup olmadığını merak ettim</Text><BeginOffset>1171</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk ve insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1238</BeginOffset><EndOffset>1391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1303</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk</Text><BeginOffset>1228</BeginOffset><EndOffset>1302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1306</BeginOffset><EndOffset>1391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden kütüphanelere, kuaförlere ve hastane kantinlerine masalar kurduk ve insanlardan iki kalemle iki çizgi çizmelerini istedik: gündüz yolları ve gece yolları</Text><BeginOffset>1228</BeginOffset><EndOffset>1391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yıl içinde öğrencilerden, temizlik işçilerinden, avukatlardan ve büyükannelerden, şehrin her mahallesinden toplam on bir bin çizim topladık</Text><BeginOffset>1393</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir yıl içinde öğrencilerden, temizlik işçilerinden, avukatlardan ve büyükannelerden, şehrin her mahallesinden toplam on bir bin çizim topladık</Text><BeginOffset>1393</BeginOffset><EndOffset>1536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları tek tek tarayıp üst üste koyduk</Text><BeginOffset>1538</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tarayıp</Text><BeginOffset>1553</BeginOffset><EndOffset>1560</EndOffset></Span></Conn>
    <Arg1><Span><Text>üst üste koyduk</Text><BeginOffset>1561</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları tek tek tarayıp</Text><BeginOffset>1538</BeginOffset><EndOffset>1560</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları tek tek tarayıp üst üste koyduk</Text><BeginOffset>1538</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir; her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1578</BeginOffset><EndOffset>1667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir</Text><BeginOffset>1578</BeginOffset><EndOffset>1618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1620</BeginOffset><EndOffset>1667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu gördüğünüz, öğlen saatindeki şehirdir; her sokak, bir yaprağın damarları gibi parlıyor</Text><BeginOffset>1578</BeginOffset><EndOffset>1667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi saati ileri alırken ne olduğunu izleyin</Text><BeginOffset>1669</BeginOffset><EndOffset>1714</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>alırken</Text><BeginOffset>1687</BeginOffset><EndOffset>1694</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne olduğunu izleyin</Text><BeginOffset>1695</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi saati ileri alırken</Text><BeginOffset>1669</BeginOffset><EndOffset>1694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi saati ileri alırken ne olduğunu izleyin</Text><BeginOffset>1669</BeginOffset><EndOffset>1714</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce nehir kıyısı sönüyor, sonra parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1716</BeginOffset><EndOffset>1802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1743</BeginOffset><EndOffset>1748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce nehir kıyısı sönüyor</Text><BeginOffset>1716</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1749</BeginOffset><EndOffset>1802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Önce nehir kıyısı sönüyor, sonra parklar ve otoparklar ve üniversitenin arkası gidiyor</Text><BeginOffset>1716</BeginOffset><EndOffset>1802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı olduğunda, kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1804</BeginOffset><EndOffset>1894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>1816</BeginOffset><EndOffset>1825</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1827</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı olduğunda</Text><BeginOffset>1804</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1916</BeginOffset><EndOffset>1918</EndOffset></Span></Conn>
    <Arg1><Span><Text>kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1827</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkeklerin haritası</Text><BeginOffset>1896</BeginOffset><EndOffset>1915</EndOffset></Span><Span><Text>küçülüyor</Text><BeginOffset>1919</BeginOffset><EndOffset>1928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1930</BeginOffset><EndOffset>1935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erkeklerin haritası da küçülüyor</Text><BeginOffset>1896</BeginOffset><EndOffset>1928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok daha az küçülüyor</Text><BeginOffset>1936</BeginOffset><EndOffset>1957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>2020</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece yarısı olduğunda, kadınların kullandığı şehir gündüzkinin sadece yüzde kırkı kadardır</Text><BeginOffset>1804</BeginOffset><EndOffset>1894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortalama bir kadın için bu, yılda elli saat fazladan yürümek demek</Text><BeginOffset>1959</BeginOffset><EndOffset>2025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ortalama bir kadın için bu, yılda elli saat fazladan yürümek demek</Text><BeginOffset>1959</BeginOffset><EndOffset>2025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritayı emniyet müdürlüğüne götürdüğümüzde bize kendi haritalarını gösterdiler</Text><BeginOffset>2027</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>götürdüğümüzde</Text><BeginOffset>2059</BeginOffset><EndOffset>2073</EndOffset></Span></Conn>
    <Arg1><Span><Text>bize kendi haritalarını gösterdiler</Text><BeginOffset>2074</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritayı emniyet müdürlüğüne götürdüğümüzde</Text><BeginOffset>2027</BeginOffset><EndOffset>2073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>bize kendi haritalarını gösterdiler</Text><BeginOffset>2074</BeginOffset><EndOffset>2109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara göre bizim en karanlık bölgelerimiz şehrin en güvenli yerleriydi</Text><BeginOffset>2111</BeginOffset><EndOffset>2182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Onlara göre bizim en karanlık bölgelerimiz şehrin en güvenli yerleriydi</Text><BeginOffset>2111</BeginOffset><EndOffset>2182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O parkta beş yıldır gece tek bir olay bile kaydedilmemişti</Text><BeginOffset>2184</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O parkta beş yıldır gece tek bir olay bile kaydedilmemişti</Text><BeginOffset>2184</BeginOffset><EndOffset>2242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kim haklıydı</Text><BeginOffset>2244</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kim</Text><BeginOffset>2249</BeginOffset><EndOffset>2252</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkimiz de aynı gerçeğin farklı yüzlerine bakıyorduk</Text><BeginOffset>2263</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kim haklıydı</Text><BeginOffset>2244</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkimiz de aynı gerçeğin farklı yüzlerine bakıyorduk</Text><BeginOffset>2263</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada hiçbir şey olmuyordu, çünkü oraya hiç kimse gitmiyordu</Text><BeginOffset>2316</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2344</BeginOffset><EndOffset>2349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada hiçbir şey olmuyordu</Text><BeginOffset>2316</BeginOffset><EndOffset>2342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya hiç kimse gitmiyordu</Text><BeginOffset>2350</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Orada hiçbir şey olmuyordu, çünkü oraya hiç kimse gitmiyordu</Text><BeginOffset>2316</BeginOffset><EndOffset>2376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nehirde kimsenin boğulmaması, orada bir köprüye ihtiyaç olmadığını göstermez</Text><BeginOffset>2378</BeginOffset><EndOffset>2458</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir nehirde kimsenin boğulmaması, orada bir köprüye ihtiyaç olmadığını göstermez</Text><BeginOffset>2378</BeginOffset><EndOffset>2458</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi veriler yalnızca gerçekleşen şeyleri saymaktadır</Text><BeginOffset>2460</BeginOffset><EndOffset>2514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Resmi veriler yalnızca gerçekleşen şeyleri saymaktadır</Text><BeginOffset>2460</BeginOffset><EndOffset>2514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkılmayan yürüyüşler, kabul edilmeyen gece vardiyaları ve gidilmeyen akşam kursları hiçbir tabloda görünmez</Text><BeginOffset>2516</BeginOffset><EndOffset>2624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çıkılmayan yürüyüşler, kabul edilmeyen gece vardiyaları ve gidilmeyen akşam kursları hiçbir tabloda görünmez</Text><BeginOffset>2516</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyenin ilk tepkisi daha fazla kamera ve daha parlak lambalar satın almak oldu</Text><BeginOffset>2626</BeginOffset><EndOffset>2708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2710</BeginOffset><EndOffset>2715</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediyenin ilk tepkisi daha fazla kamera ve daha parlak lambalar satın almak oldu</Text><BeginOffset>2626</BeginOffset><EndOffset>2708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların çizimlerin kenarına yazdığı notlar başka bir şey söylüyordu</Text><BeginOffset>2716</BeginOffset><EndOffset>2786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat insanların çizimlerin kenarına yazdığı notlar başka bir şey söylüyordu</Text><BeginOffset>2710</BeginOffset><EndOffset>2786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok parlak bir ışığın altında durursanız, herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2788</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>durursanız</Text><BeginOffset>2818</BeginOffset><EndOffset>2828</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2830</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok parlak bir ışığın altında durursanız</Text><BeginOffset>2788</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2848</BeginOffset><EndOffset>2851</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes sizi görür</Text><BeginOffset>2830</BeginOffset><EndOffset>2847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz hiç kimseyi göremezsiniz</Text><BeginOffset>2852</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çok parlak bir ışığın altında durursanız, herkes sizi görür ama siz hiç kimseyi göremezsiniz</Text><BeginOffset>2788</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların aradığı şey ışık değildi, başka insanlardı</Text><BeginOffset>2882</BeginOffset><EndOffset>2935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2937</BeginOffset><EndOffset>2946</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanların aradığı şey ışık değildi, başka insanlardı</Text><BeginOffset>2882</BeginOffset><EndOffset>2935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haritanın doğusunda tek başına parlayan şu küçük noktadır</Text><BeginOffset>2948</BeginOffset><EndOffset>3005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, haritanın doğusunda tek başına parlayan şu küçük noktadır</Text><BeginOffset>2937</BeginOffset><EndOffset>3005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne olduğunu anlayamadığımız için bir gece gidip baktık</Text><BeginOffset>3007</BeginOffset><EndOffset>3067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3041</BeginOffset><EndOffset>3045</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gece gidip baktık</Text><BeginOffset>3046</BeginOffset><EndOffset>3067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada ne olduğunu anlayamadığımız</Text><BeginOffset>3007</BeginOffset><EndOffset>3040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>3055</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>baktık</Text><BeginOffset>3061</BeginOffset><EndOffset>3067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gece gidip</Text><BeginOffset>3046</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada ne olduğunu anlayamadığımız için bir gece gidip baktık</Text><BeginOffset>3007</BeginOffset><EndOffset>3067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha kadar çorba satan yaşlı bir adam ve onun el arabasıydı</Text><BeginOffset>3069</BeginOffset><EndOffset>3130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sabaha kadar çorba satan yaşlı bir adam ve onun el arabasıydı</Text><BeginOffset>3069</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu ve adamın bundan hiç haberi yoktu</Text><BeginOffset>3132</BeginOffset><EndOffset>3240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3207</BeginOffset><EndOffset>3209</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu</Text><BeginOffset>3132</BeginOffset><EndOffset>3206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adamın bundan hiç haberi yoktu</Text><BeginOffset>3210</BeginOffset><EndOffset>3240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Dört yüz kadın her gece yolunu onun önünden geçecek şekilde değiştiriyordu ve adamın bundan hiç haberi yoktu</Text><BeginOffset>3132</BeginOffset><EndOffset>3240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zabıta ona o yıl on iki kez ceza kesmişti</Text><BeginOffset>3242</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Zabıta ona o yıl on iki kez ceza kesmişti</Text><BeginOffset>3242</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün o adamın bir ruhsatı var</Text><BeginOffset>3285</BeginOffset><EndOffset>3315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Bugün o adamın bir ruhsatı var</Text><BeginOffset>3285</BeginOffset><EndOffset>3315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor</Text><BeginOffset>3317</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>almamakla kalmıyor</Text><BeginOffset>3381</BeginOffset><EndOffset>3399</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira</Text><BeginOffset>3317</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların elektriğini de ödüyor</Text><BeginOffset>3401</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3432</BeginOffset><EndOffset>3438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor</Text><BeginOffset>3317</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüsler saat ondan sonra iki durak arasında yolcu indirebiliyor</Text><BeginOffset>3439</BeginOffset><EndOffset>3504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şehir, en karanlık yirmi noktada gece çalışan satıcılardan kira almamakla kalmıyor, onların elektriğini de ödüyor. Ayrıca otobüsler saat ondan sonra iki durak arasında yolcu indirebiliyor</Text><BeginOffset>3317</BeginOffset><EndOffset>3504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor; bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3506</BeginOffset><EndOffset>3625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor</Text><BeginOffset>3506</BeginOffset><EndOffset>3569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3571</BeginOffset><EndOffset>3625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3627</BeginOffset><EndOffset>3630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar kadınları asıl korkutan davranışları ortadan kaldırmıyor; bunun için çok daha büyük bir değişime ihtiyacımız var</Text><BeginOffset>3506</BeginOffset><EndOffset>3625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizimleri geçen bahar tekrarladık ve gece şehri altı kilometre büyümüştü</Text><BeginOffset>3631</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3665</BeginOffset><EndOffset>3667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çizimleri geçen bahar tekrarladık</Text><BeginOffset>3627</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece şehri altı kilometre büyümüştü</Text><BeginOffset>3668</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama çizimleri geçen bahar tekrarladık ve gece şehri altı kilometre büyümüştü</Text><BeginOffset>3627</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız ve ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3705</BeginOffset><EndOffset>3822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3777</BeginOffset><EndOffset>3779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız</Text><BeginOffset>3705</BeginOffset><EndOffset>3776</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3780</BeginOffset><EndOffset>3822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sizden ricam, bu akşam birlikte yaşadığınız kişiye bir peçete uzatmanız ve ondan eve dönüş yolunu çizmesini istemeniz</Text><BeginOffset>3705</BeginOffset><EndOffset>3822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimki şu anda on bir dakika</Text><BeginOffset>3824</BeginOffset><EndOffset>3853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Benimki şu anda on bir dakika</Text><BeginOffset>3824</BeginOffset><EndOffset>3853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç dakika daha alacağım var</Text><BeginOffset>3855</BeginOffset><EndOffset>3882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üç dakika daha alacağım var</Text><BeginOffset>3855</BeginOffset><EndOffset>3882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3884</BeginOffset><EndOffset>3899</EndOffset></Span></Arg2>
  </Relation>
</Document>
