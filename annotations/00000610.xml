<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne kadar</Text><BeginOffset>101</BeginOffset><EndOffset>109</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap şu ki, bilmiyoruz</Text><BeginOffset>124</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size çok basit görünen bir soru sormak istiyorum: Dün dünyaya ne kadar yağmur yağdı</Text><BeginOffset>39</BeginOffset><EndOffset>122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap şu ki, bilmiyoruz</Text><BeginOffset>124</BeginOffset><EndOffset>147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başka gezegenlerin atmosferindeki gazları ölçebilen bir türüz, ama kendi başımıza düşen suyu hâlâ temelde bir kovayla ölçüyoruz</Text><BeginOffset>149</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>212</BeginOffset><EndOffset>215</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka gezegenlerin atmosferindeki gazları ölçebilen bir türüz</Text><BeginOffset>149</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi başımıza düşen suyu hâlâ temelde bir kovayla ölçüyoruz</Text><BeginOffset>216</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama kendi başımıza düşen suyu hâlâ temelde bir kovayla ölçüyoruz</Text><BeginOffset>212</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu resimdeki metal silindir bir yağmur ölçerdir ve tasarımı birkaç yüz yıldır pek değişmemiştir</Text><BeginOffset>278</BeginOffset><EndOffset>373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>326</BeginOffset><EndOffset>328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu resimdeki metal silindir bir yağmur ölçerdir</Text><BeginOffset>278</BeginOffset><EndOffset>325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tasarımı birkaç yüz yıldır pek değişmemiştir</Text><BeginOffset>329</BeginOffset><EndOffset>373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu resimdeki metal silindir bir yağmur ölçerdir ve tasarımı birkaç yüz yıldır pek değişmemiştir</Text><BeginOffset>278</BeginOffset><EndOffset>373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer dünyadaki bütün resmi yağmur ölçerleri toplayıp yan yana dizseydiniz, hepsi tek bir futbol sahasına rahatça sığardı</Text><BeginOffset>375</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>419</BeginOffset><EndOffset>427</EndOffset></Span></Conn>
    <Arg1><Span><Text>yan yana dizseydiniz</Text><BeginOffset>428</BeginOffset><EndOffset>448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer dünyadaki bütün resmi yağmur ölçerleri toplayıp</Text><BeginOffset>375</BeginOffset><EndOffset>427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dizseydiniz</Text><BeginOffset>437</BeginOffset><EndOffset>448</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsi tek bir futbol sahasına rahatça sığardı</Text><BeginOffset>450</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer dünyadaki bütün resmi yağmur ölçerleri toplayıp yan yana dizseydiniz</Text><BeginOffset>375</BeginOffset><EndOffset>448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eğer dünyadaki bütün resmi yağmur ölçerleri toplayıp yan yana dizseydiniz, hepsi tek bir futbol sahasına rahatça sığardı</Text><BeginOffset>375</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarım ve barajlar ve sigorta ve sel uyarıları hakkındaki bütün kararlarımız işte o futbol sahasına dayanmaktadır</Text><BeginOffset>497</BeginOffset><EndOffset>609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>611</BeginOffset><EndOffset>613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tarım ve barajlar ve sigorta ve sel uyarıları hakkındaki bütün kararlarımız işte o futbol sahasına dayanmaktadır</Text><BeginOffset>497</BeginOffset><EndOffset>609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kovalar adil bir şekilde dağılmış değiller</Text><BeginOffset>614</BeginOffset><EndOffset>659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu kovalar adil bir şekilde dağılmış değiller</Text><BeginOffset>611</BeginOffset><EndOffset>659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu haritadaki her nokta, verisini her gün paylaşan bir istasyonu temsil ediyor</Text><BeginOffset>661</BeginOffset><EndOffset>739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu haritadaki her nokta, verisini her gün paylaşan bir istasyonu temsil ediyor</Text><BeginOffset>661</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuzeydeki zengin ülkeler noktaların altında neredeyse görünmüyor</Text><BeginOffset>741</BeginOffset><EndOffset>805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>822</BeginOffset><EndOffset>825</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeydeki zengin ülkeler noktaların altında neredeyse görünmüyor</Text><BeginOffset>741</BeginOffset><EndOffset>805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tropik kuşakta</Text><BeginOffset>807</BeginOffset><EndOffset>821</EndOffset></Span><Span><Text>iki nokta arasında bazen beş yüz kilometre bulunuyor</Text><BeginOffset>826</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>880</BeginOffset><EndOffset>884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuzeydeki zengin ülkeler noktaların altında neredeyse görünmüyor. Tropik kuşakta ise iki nokta arasında bazen beş yüz kilometre bulunuyor</Text><BeginOffset>741</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmurun en şiddetli ve en ölümcül olduğu yerler, onun hakkında en az şey bildiğimiz yerlerdir</Text><BeginOffset>885</BeginOffset><EndOffset>979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani yağmurun en şiddetli ve en ölümcül olduğu yerler, onun hakkında en az şey bildiğimiz yerlerdir</Text><BeginOffset>880</BeginOffset><EndOffset>979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava radarları bu boşluğu doldurabilir, fakat tanesi milyonlarca dolara mal olmaktadır</Text><BeginOffset>981</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1021</BeginOffset><EndOffset>1026</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hava radarları bu boşluğu doldurabilir</Text><BeginOffset>981</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tanesi milyonlarca dolara mal olmaktadır</Text><BeginOffset>1027</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1077</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hava radarları bu boşluğu doldurabilir</Text><BeginOffset>981</BeginOffset><EndOffset>1019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uydular</Text><BeginOffset>1069</BeginOffset><EndOffset>1076</EndOffset></Span><Span><Text>yardımcı oluyor</Text><BeginOffset>1080</BeginOffset><EndOffset>1095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1097</BeginOffset><EndOffset>1102</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uydular da yardımcı oluyor</Text><BeginOffset>1069</BeginOffset><EndOffset>1095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar bulutların tepesini görürler, sokağınızda olanları değil</Text><BeginOffset>1103</BeginOffset><EndOffset>1165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ancak onlar bulutların tepesini görürler, sokağınızda olanları değil</Text><BeginOffset>1097</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir mahalleyi yirmi dakikada sular altında bırakan bir fırtına, bir uydunun iki geçişi arasında doğup ölebilir</Text><BeginOffset>1167</BeginOffset><EndOffset>1277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>doğup</Text><BeginOffset>1263</BeginOffset><EndOffset>1268</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölebilir</Text><BeginOffset>1269</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir uydunun iki geçişi arasında doğup</Text><BeginOffset>1231</BeginOffset><EndOffset>1268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir mahalleyi yirmi dakikada sular altında bırakan bir fırtına, bir uydunun iki geçişi arasında doğup ölebilir</Text><BeginOffset>1167</BeginOffset><EndOffset>1277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bu probleme tamamen yanlış taraftan geldim</Text><BeginOffset>1279</BeginOffset><EndOffset>1325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bu probleme tamamen yanlış taraftan geldim</Text><BeginOffset>1279</BeginOffset><EndOffset>1325</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cep telefonu şirketinde gece vardiyasında çalışan bir şebeke mühendisiydim</Text><BeginOffset>1327</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir cep telefonu şirketinde gece vardiyasında çalışan bir şebeke mühendisiydim</Text><BeginOffset>1327</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehirdeki kulelerin üzerinde gördüğünüz şu davul şeklindeki antenler, birbirleriyle görünmez mikrodalga ışınları aracılığıyla konuşurlar</Text><BeginOffset>1407</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şehirdeki kulelerin üzerinde gördüğünüz şu davul şeklindeki antenler, birbirleriyle görünmez mikrodalga ışınları aracılığıyla konuşurlar</Text><BeginOffset>1407</BeginOffset><EndOffset>1543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işın yağmurun içinden geçerken damlalar enerjinin bir kısmını emer ve sinyal zayıflar</Text><BeginOffset>1545</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>1567</BeginOffset><EndOffset>1575</EndOffset></Span></Conn>
    <Arg1><Span><Text>damlalar enerjinin bir kısmını emer</Text><BeginOffset>1576</BeginOffset><EndOffset>1611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işın yağmurun içinden geçerken</Text><BeginOffset>1545</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1612</BeginOffset><EndOffset>1614</EndOffset></Span></Conn>
    <Arg1><Span><Text>damlalar enerjinin bir kısmını emer</Text><BeginOffset>1576</BeginOffset><EndOffset>1611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sinyal zayıflar</Text><BeginOffset>1615</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Işın yağmurun içinden geçerken damlalar enerjinin bir kısmını emer ve sinyal zayıflar</Text><BeginOffset>1545</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işim, bu olduğunda gücü artırmak ve müşterilerin hiçbir şey fark etmemesini sağlamaktı</Text><BeginOffset>1632</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olduğunda</Text><BeginOffset>1647</BeginOffset><EndOffset>1656</EndOffset></Span></Conn>
    <Arg1><Span><Text>gücü artırmak</Text><BeginOffset>1657</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu olduğunda</Text><BeginOffset>1644</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1671</BeginOffset><EndOffset>1673</EndOffset></Span></Conn>
    <Arg1><Span><Text>gücü artırmak</Text><BeginOffset>1657</BeginOffset><EndOffset>1670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterilerin hiçbir şey fark etmemesini sağlamaktı</Text><BeginOffset>1674</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1726</BeginOffset><EndOffset>1735</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim işim, bu olduğunda gücü artırmak ve müşterilerin hiçbir şey fark etmemesini sağlamaktı</Text><BeginOffset>1632</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmurdan nefret ederdim</Text><BeginOffset>1736</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden yağmurdan nefret ederdim</Text><BeginOffset>1726</BeginOffset><EndOffset>1760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gece, penceresiz kontrol odasında, alarmların ekranda batıdan doğuya doğru sırayla yandığını izliyordum</Text><BeginOffset>1762</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir gece, penceresiz kontrol odasında, alarmların ekranda batıdan doğuya doğru sırayla yandığını izliyordum</Text><BeginOffset>1762</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşimi arayıp çamaşırları on dakika içinde toplamasını söyledim</Text><BeginOffset>1871</BeginOffset><EndOffset>1933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>1877</BeginOffset><EndOffset>1883</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamaşırları on dakika içinde toplamasını söyledim</Text><BeginOffset>1884</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşimi arayıp</Text><BeginOffset>1871</BeginOffset><EndOffset>1883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>On bir dakika sonra</Text><BeginOffset>1935</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eşimi arayıp çamaşırları on dakika içinde toplamasını söyledim</Text><BeginOffset>1871</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni geri aradı</Text><BeginOffset>1955</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1971</BeginOffset><EndOffset>1973</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir dakika sonra beni geri aradı</Text><BeginOffset>1935</BeginOffset><EndOffset>1970</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu nereden bildin?" diye sordu</Text><BeginOffset>1975</BeginOffset><EndOffset>2007</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>2009</BeginOffset><EndOffset>2013</EndOffset></Span></Conn>
    <Arg1><Span><Text>On bir dakika sonra beni geri aradı ve "Bunu nereden bildin?" diye sordu</Text><BeginOffset>1935</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o anda, yıllardır gürültü diye sildiğimiz şeyin bir ölçüm olduğunu anladım</Text><BeginOffset>2014</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o anda, yıllardır gürültü diye sildiğimiz şeyin bir ölçüm olduğunu anladım</Text><BeginOffset>2009</BeginOffset><EndOffset>2088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sinyalin ne kadar zayıfladığını biliyorsanız, iki kule arasına ne kadar su düştüğünü hesaplayabilirsiniz</Text><BeginOffset>2090</BeginOffset><EndOffset>2194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biliyorsanız</Text><BeginOffset>2122</BeginOffset><EndOffset>2134</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kule arasına ne kadar su düştüğünü hesaplayabilirsiniz</Text><BeginOffset>2136</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sinyalin ne kadar zayıfladığını biliyorsanız</Text><BeginOffset>2090</BeginOffset><EndOffset>2134</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sinyalin ne kadar zayıfladığını biliyorsanız, iki kule arasına ne kadar su düştüğünü hesaplayabilirsiniz</Text><BeginOffset>2090</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu fark eden ilk kişi ben değildim; birkaç akademisyen bu konuda yıllardır makaleler yazıyordu</Text><BeginOffset>2196</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu fark eden ilk kişi ben değildim</Text><BeginOffset>2196</BeginOffset><EndOffset>2232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç akademisyen bu konuda yıllardır makaleler yazıyordu</Text><BeginOffset>2234</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2294</BeginOffset><EndOffset>2297</EndOffset></Span></Conn>
    <Arg1><Span><Text>birkaç akademisyen bu konuda yıllardır makaleler yazıyordu</Text><BeginOffset>2234</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların verisi yoktu</Text><BeginOffset>2298</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2326</BeginOffset><EndOffset>2329</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama onların verisi yoktu</Text><BeginOffset>2294</BeginOffset><EndOffset>2318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim</Text><BeginOffset>2320</BeginOffset><EndOffset>2325</EndOffset></Span><Span><Text>her gece çöpe attığım milyonlarca satırım vardı</Text><BeginOffset>2330</BeginOffset><EndOffset>2377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2379</BeginOffset><EndOffset>2381</EndOffset></Span></Conn>
    <Arg1><Span><Text>benim ise her gece çöpe attığım milyonlarca satırım vardı</Text><BeginOffset>2320</BeginOffset><EndOffset>2377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon kuleleri her yerdedir</Text><BeginOffset>2382</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Ve telefon kuleleri her yerdedir</Text><BeginOffset>2379</BeginOffset><EndOffset>2411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temiz suyu, asfalt yolu ya da bir meteoroloji istasyonu olmayan köylerde bile bir tane bulursunuz</Text><BeginOffset>2413</BeginOffset><EndOffset>2510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>2597</BeginOffset><EndOffset>2611</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve telefon kuleleri her yerdedir. Temiz suyu, asfalt yolu ya da bir meteoroloji istasyonu olmayan köylerde bile bir tane bulursunuz</Text><BeginOffset>2379</BeginOffset><EndOffset>2510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, dünyanın en büyük yağmur ölçme ağının zaten kurulmuş ve parasının ödenmiş olduğu anlamına gelir</Text><BeginOffset>2512</BeginOffset><EndOffset>2611</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, dünyanın en büyük yağmur ölçme ağının zaten kurulmuş ve parasının ödenmiş olduğu anlamına gelir</Text><BeginOffset>2512</BeginOffset><EndOffset>2611</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi size bunun neye benzediğini göstereyim</Text><BeginOffset>2613</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi size bunun neye benzediğini göstereyim</Text><BeginOffset>2613</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, üç milyon nüfuslu bir liman şehrinin üzerinden geçen gerçek bir fırtınadır</Text><BeginOffset>2659</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, üç milyon nüfuslu bir liman şehrinin üzerinden geçen gerçek bir fırtınadır</Text><BeginOffset>2659</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda, şehrin havaalanındaki tek resmi ölçerin kaydettiği şeyi görüyorsunuz: dört milimetre, hafif bir çiseleme</Text><BeginOffset>2739</BeginOffset><EndOffset>2850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Solda, şehrin havaalanındaki tek resmi ölçerin kaydettiği şeyi görüyorsunuz: dört milimetre, hafif bir çiseleme</Text><BeginOffset>2739</BeginOffset><EndOffset>2850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağda, dokuz yüz bağlantıyı birleştirerek oluşturduğumuz görüntü var</Text><BeginOffset>2852</BeginOffset><EndOffset>2920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>birleştirerek</Text><BeginOffset>2880</BeginOffset><EndOffset>2893</EndOffset></Span></Conn>
    <Arg1><Span><Text>oluşturduğumuz görüntü var</Text><BeginOffset>2894</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağda, dokuz yüz bağlantıyı birleştirerek</Text><BeginOffset>2852</BeginOffset><EndOffset>2893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sağda, dokuz yüz bağlantıyı birleştirerek oluşturduğumuz görüntü var</Text><BeginOffset>2852</BeginOffset><EndOffset>2920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu koyu kırmızı leke, bir saat içinde seksen milimetre alan bir gecekondu mahallesidir</Text><BeginOffset>2922</BeginOffset><EndOffset>3008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu koyu kırmızı leke, bir saat içinde seksen milimetre alan bir gecekondu mahallesidir</Text><BeginOffset>2922</BeginOffset><EndOffset>3008</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Resmi kayıtlara göre o gün orada hiçbir şey olmadı</Text><BeginOffset>3010</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3062</BeginOffset><EndOffset>3069</EndOffset></Span></Conn>
    <Arg1><Span><Text>Resmi kayıtlara göre o gün orada hiçbir şey olmadı</Text><BeginOffset>3010</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz ev çamurla doldu</Text><BeginOffset>3070</BeginOffset><EndOffset>3093</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aslında üç yüz ev çamurla doldu</Text><BeginOffset>3062</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntem elbette mükemmel değil</Text><BeginOffset>3095</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3126</BeginOffset><EndOffset>3133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yöntem elbette mükemmel değil</Text><BeginOffset>3095</BeginOffset><EndOffset>3124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haftalarca her sabah aynı noktada küçük bir sağanak tespit ettik</Text><BeginOffset>3135</BeginOffset><EndOffset>3199</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>3201</BeginOffset><EndOffset>3213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin, haftalarca her sabah aynı noktada küçük bir sağanak tespit ettik</Text><BeginOffset>3126</BeginOffset><EndOffset>3199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>antenin önüne yuva yapmış bir leylek ailesiydi</Text><BeginOffset>3215</BeginOffset><EndOffset>3261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, antenin önüne yuva yapmış bir leylek ailesiydi</Text><BeginOffset>3201</BeginOffset><EndOffset>3261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl o mahallede yaşayan insanları uyarmak için basit bir mesaj sistemi kurduk</Text><BeginOffset>3276</BeginOffset><EndOffset>3359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3324</BeginOffset><EndOffset>3328</EndOffset></Span></Conn>
    <Arg1><Span><Text>basit bir mesaj sistemi kurduk</Text><BeginOffset>3329</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl o mahallede yaşayan insanları uyarmak</Text><BeginOffset>3276</BeginOffset><EndOffset>3323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl o mahallede yaşayan insanları uyarmak için basit bir mesaj sistemi kurduk</Text><BeginOffset>3276</BeginOffset><EndOffset>3359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tepelerdeki yağış belli bir eşiği aşınca vadideki her telefon çalıyor</Text><BeginOffset>3361</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>aşınca</Text><BeginOffset>3395</BeginOffset><EndOffset>3401</EndOffset></Span></Conn>
    <Arg1><Span><Text>vadideki her telefon çalıyor</Text><BeginOffset>3402</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tepelerdeki yağış belli bir eşiği aşınca</Text><BeginOffset>3361</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3432</BeginOffset><EndOffset>3441</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tepelerdeki yağış belli bir eşiği aşınca vadideki her telefon çalıyor</Text><BeginOffset>3361</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aileler yaklaşık kırk dakika kazanıyorlar</Text><BeginOffset>3442</BeginOffset><EndOffset>3483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede aileler yaklaşık kırk dakika kazanıyorlar</Text><BeginOffset>3432</BeginOffset><EndOffset>3483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dakika kulağa çok fazla gelmeyebilir</Text><BeginOffset>3485</BeginOffset><EndOffset>3526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3528</BeginOffset><EndOffset>3531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kırk dakika kulağa çok fazla gelmeyebilir</Text><BeginOffset>3485</BeginOffset><EndOffset>3526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocukları uyandırmak, kimlikleri almak ve yaşlı bir komşuyu yokuştan yukarı taşımak için yeterlidir</Text><BeginOffset>3532</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3571</BeginOffset><EndOffset>3573</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çocukları uyandırmak, kimlikleri almak</Text><BeginOffset>3528</BeginOffset><EndOffset>3570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaşlı bir komşuyu yokuştan yukarı taşımak için</Text><BeginOffset>3574</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3616</BeginOffset><EndOffset>3620</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeterlidir</Text><BeginOffset>3621</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama çocukları uyandırmak, kimlikleri almak ve yaşlı bir komşuyu yokuştan yukarı taşımak</Text><BeginOffset>3528</BeginOffset><EndOffset>3615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama çocukları uyandırmak, kimlikleri almak ve yaşlı bir komşuyu yokuştan yukarı taşımak için yeterlidir</Text><BeginOffset>3528</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün önümüzdeki en büyük engel teknik değil</Text><BeginOffset>3633</BeginOffset><EndOffset>3677</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün önümüzdeki en büyük engel teknik değil</Text><BeginOffset>3633</BeginOffset><EndOffset>3677</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şirketlerin çoğu, rakiplerinden çekindikleri için bu veriyi paylaşmıyor</Text><BeginOffset>3679</BeginOffset><EndOffset>3750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3724</BeginOffset><EndOffset>3728</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu veriyi paylaşmıyor</Text><BeginOffset>3729</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rakiplerinden çekindikleri</Text><BeginOffset>3697</BeginOffset><EndOffset>3723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Şirketlerin çoğu, rakiplerinden çekindikleri için bu veriyi paylaşmıyor</Text><BeginOffset>3679</BeginOffset><EndOffset>3750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan müşterileri hakkında hiçbir şey istemiyoruz; sadece her gece sildikleri dosyayı istiyoruz</Text><BeginOffset>3752</BeginOffset><EndOffset>3850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Onlardan müşterileri hakkında hiçbir şey istemiyoruz</Text><BeginOffset>3752</BeginOffset><EndOffset>3804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece her gece sildikleri dosyayı istiyoruz</Text><BeginOffset>3806</BeginOffset><EndOffset>3850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3852</BeginOffset><EndOffset>3854</EndOffset></Span></Conn>
    <Arg1><Span><Text>sadece her gece sildikleri dosyayı istiyoruz</Text><BeginOffset>3806</BeginOffset><EndOffset>3850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizden de kendi işinizde her gün neyi sildiğinize bir kez daha bakmanızı istiyorum</Text><BeginOffset>3855</BeginOffset><EndOffset>3937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve sizden de kendi işinizde her gün neyi sildiğinize bir kez daha bakmanızı istiyorum</Text><BeginOffset>3852</BeginOffset><EndOffset>3937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin gürültünüz başka birinin hayatını kurtaracak sinyal olabilir</Text><BeginOffset>3939</BeginOffset><EndOffset>4005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sizin gürültünüz başka birinin hayatını kurtaracak sinyal olabilir</Text><BeginOffset>3939</BeginOffset><EndOffset>4005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4007</BeginOffset><EndOffset>4022</EndOffset></Span></Arg2>
  </Relation>
</Document>
