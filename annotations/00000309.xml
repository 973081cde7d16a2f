<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İzmir'deki bir hastane şantiyesinde kule vinç operatörü olarak çalışan Nurcan Yeşilbağ ile öğle paydosunda, yemekhane konteynerinin önünde konuştuk</Text><BeginOffset>30</BeginOffset><EndOffset>177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz sekiz yaşındaki Yeşilbağ, bu mesleğe geçmeden önce on iki yıl konfeksiyon atölyelerinde çalışmış</Text><BeginOffset>179</BeginOffset><EndOffset>280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>230</BeginOffset><EndOffset>234</EndOffset></Span></Conn>
    <Arg1><Span><Text>on iki yıl konfeksiyon atölyelerinde çalışmış</Text><BeginOffset>235</BeginOffset><EndOffset>280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu mesleğe geçmeden</Text><BeginOffset>210</BeginOffset><EndOffset>229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Otuz sekiz yaşındaki Yeşilbağ, bu mesleğe geçmeden önce on iki yıl konfeksiyon atölyelerinde çalışmış</Text><BeginOffset>179</BeginOffset><EndOffset>280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikiş makinesinden vince nasıl geçilir</Text><BeginOffset>282</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>307</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mecburiyetten geçilir</Text><BeginOffset>322</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dikiş makinesinden vince nasıl geçilir</Text><BeginOffset>282</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Mecburiyetten geçilir</Text><BeginOffset>322</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim atölye bir gecede kapandı ve patron üç aylık maaşımızla ortadan kayboldu</Text><BeginOffset>345</BeginOffset><EndOffset>423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>377</BeginOffset><EndOffset>379</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bizim atölye bir gecede kapandı</Text><BeginOffset>345</BeginOffset><EndOffset>376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>patron üç aylık maaşımızla ortadan kayboldu</Text><BeginOffset>380</BeginOffset><EndOffset>423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Bizim atölye bir gecede kapandı ve patron üç aylık maaşımızla ortadan kayboldu</Text><BeginOffset>345</BeginOffset><EndOffset>423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben de yeni boşanmışım, kız ilkokula başlayacak</Text><BeginOffset>425</BeginOffset><EndOffset>472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bizim atölye bir gecede kapandı ve patron üç aylık maaşımızla ortadan kayboldu. Ben de yeni boşanmışım, kız ilkokula başlayacak</Text><BeginOffset>345</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İş kurumuna pastacılık kursuna yazılmak üzere gittim, kontenjan dolmuş</Text><BeginOffset>474</BeginOffset><EndOffset>544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>514</BeginOffset><EndOffset>519</EndOffset></Span></Conn>
    <Arg1><Span><Text>gittim, kontenjan dolmuş</Text><BeginOffset>520</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İş kurumuna pastacılık kursuna yazılmak</Text><BeginOffset>474</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İş kurumuna pastacılık kursuna yazılmak üzere gittim, kontenjan dolmuş</Text><BeginOffset>474</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Memur listeye bakıyor, abla diyor, bir tek vinç kalmış, o da sana olmaz</Text><BeginOffset>546</BeginOffset><EndOffset>617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Memur listeye bakıyor, abla diyor, bir tek vinç kalmış, o da sana olmaz</Text><BeginOffset>546</BeginOffset><EndOffset>617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hani öyle demeseydi ben herhalde eve dönerdim</Text><BeginOffset>619</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>demeseydi</Text><BeginOffset>629</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben herhalde eve dönerdim</Text><BeginOffset>639</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hani öyle demeseydi</Text><BeginOffset>619</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>yani</Text><BeginOffset>685</BeginOffset><EndOffset>689</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hani öyle demeseydi ben herhalde eve dönerdim</Text><BeginOffset>619</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnadımdan yazıldım</Text><BeginOffset>666</BeginOffset><EndOffset>684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İnadımdan yazıldım yani</Text><BeginOffset>666</BeginOffset><EndOffset>689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonradan gördüm ki iki iş birbirine çok benziyor</Text><BeginOffset>691</BeginOffset><EndOffset>739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonradan gördüm ki iki iş birbirine çok benziyor</Text><BeginOffset>691</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumaşı iğnenin altında nasıl milim milim yürütüyorsan üç ton demiri de öyle yürütüyorsun</Text><BeginOffset>741</BeginOffset><EndOffset>829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>764</BeginOffset><EndOffset>769</EndOffset></Span><Span><Text>yürütüyorsan</Text><BeginOffset>782</BeginOffset><EndOffset>794</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç ton demiri de öyle yürütüyorsun</Text><BeginOffset>795</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumaşı iğnenin altında nasıl milim milim yürütüyorsan</Text><BeginOffset>741</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kumaşı iğnenin altında nasıl milim milim yürütüyorsan üç ton demiri de öyle yürütüyorsun</Text><BeginOffset>741</BeginOffset><EndOffset>829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belgeyi aldınız, iş hemen bulundu mu</Text><BeginOffset>831</BeginOffset><EndOffset>867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>865</BeginOffset><EndOffset>867</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nerede</Text><BeginOffset>869</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belgeyi aldınız, iş hemen bulundu mu</Text><BeginOffset>831</BeginOffset><EndOffset>867</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Nerede</Text><BeginOffset>869</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kursu birincilikle bitirmeme karşın on dört ay kapı kapı dolaştım</Text><BeginOffset>877</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>906</BeginOffset><EndOffset>912</EndOffset></Span></Conn>
    <Arg1><Span><Text>on dört ay kapı kapı dolaştım</Text><BeginOffset>913</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kursu birincilikle bitirmeme</Text><BeginOffset>877</BeginOffset><EndOffset>905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kursu birincilikle bitirmeme karşın on dört ay kapı kapı dolaştım</Text><BeginOffset>877</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonda eşiniz için mi arıyorsunuz diyorlar</Text><BeginOffset>944</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Telefonda eşiniz için mi arıyorsunuz diyorlar</Text><BeginOffset>944</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi şantiyede kadın tuvaleti yok diyor, kimi ustalar küfürlü konuşur, rahatsız olursun diyor</Text><BeginOffset>991</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kimi şantiyede kadın tuvaleti yok diyor</Text><BeginOffset>991</BeginOffset><EndOffset>1030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimi ustalar küfürlü konuşur, rahatsız olursun diyor</Text><BeginOffset>1032</BeginOffset><EndOffset>1084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>kimi ustalar küfürlü konuşur, rahatsız olursun diyor</Text><BeginOffset>1032</BeginOffset><EndOffset>1084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya ben konfeksiyondan geliyorum, ben onlara küfür öğretirim</Text><BeginOffset>1086</BeginOffset><EndOffset>1145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ya ben konfeksiyondan geliyorum, ben onlara küfür öğretirim</Text><BeginOffset>1086</BeginOffset><EndOffset>1145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyse, bir gün bir şantiyenin operatörü apandisitten hastaneye kaldırılmış, beton kapıda bekliyor</Text><BeginOffset>1147</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Neyse, bir gün bir şantiyenin operatörü apandisitten hastaneye kaldırılmış, beton kapıda bekliyor</Text><BeginOffset>1147</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şef çaresiz kalınca beni aradı</Text><BeginOffset>1246</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kalınca</Text><BeginOffset>1258</BeginOffset><EndOffset>1265</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni aradı</Text><BeginOffset>1266</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çaresiz kalınca</Text><BeginOffset>1250</BeginOffset><EndOffset>1265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Şef çaresiz kalınca beni aradı</Text><BeginOffset>1246</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir günlüğüne çıktım ve o bina bitene dek inmedim</Text><BeginOffset>1278</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1299</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir günlüğüne çıktım</Text><BeginOffset>1278</BeginOffset><EndOffset>1298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o bina bitene dek inmedim</Text><BeginOffset>1302</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dek</Text><BeginOffset>1316</BeginOffset><EndOffset>1319</EndOffset></Span></Conn>
    <Arg1><Span><Text>inmedim</Text><BeginOffset>1320</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve o bina bitene</Text><BeginOffset>1299</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir günlüğüne çıktım ve o bina bitene dek inmedim</Text><BeginOffset>1278</BeginOffset><EndOffset>1327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıda bir gününüz nasıl geçiyor</Text><BeginOffset>1329</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1350</BeginOffset><EndOffset>1355</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedi buçukta tırmanmaya başlıyorum, yüz kırk basamak, dimdik merdiven. İnip çıkması yarım saat tuttuğundan çoğu gün yemeğimi de yanımda götürüyorum</Text><BeginOffset>1365</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıda bir gününüz nasıl geçiyor</Text><BeginOffset>1329</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yedi buçukta tırmanmaya başlıyorum, yüz kırk basamak, dimdik merdiven</Text><BeginOffset>1365</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnip çıkması yarım saat tuttuğundan çoğu gün yemeğimi de yanımda götürüyorum</Text><BeginOffset>1436</BeginOffset><EndOffset>1512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>tuttuğundan</Text><BeginOffset>1460</BeginOffset><EndOffset>1471</EndOffset></Span></Conn>
    <Arg1><Span><Text>çoğu gün yemeğimi de yanımda götürüyorum</Text><BeginOffset>1472</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnip çıkması yarım saat tuttuğundan</Text><BeginOffset>1436</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İnip çıkması yarım saat tuttuğundan çoğu gün yemeğimi de yanımda götürüyorum</Text><BeginOffset>1436</BeginOffset><EndOffset>1512</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabin, eee, şöyle bir asansör kadar bir yer</Text><BeginOffset>1514</BeginOffset><EndOffset>1557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kabin, eee, şöyle bir asansör kadar bir yer</Text><BeginOffset>1514</BeginOffset><EndOffset>1557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir termosum, bir radyom, bir de saksıda fesleğenim var</Text><BeginOffset>1559</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir termosum, bir radyom, bir de saksıda fesleğenim var</Text><BeginOffset>1559</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin zor tarafı yükseklik sanılıyor</Text><BeginOffset>1616</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1653</BeginOffset><EndOffset>1660</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşin zor tarafı yükseklik sanılıyor</Text><BeginOffset>1616</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en zoru görmediğin yere yük indirmek</Text><BeginOffset>1661</BeginOffset><EndOffset>1697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Aslında en zoru görmediğin yere yük indirmek</Text><BeginOffset>1653</BeginOffset><EndOffset>1697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binanın arkası bana tamamen kör, dolayısıyla orada telsizdeki işaretçinin sesinden başka hiçbir şeyim yok</Text><BeginOffset>1699</BeginOffset><EndOffset>1804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1732</BeginOffset><EndOffset>1743</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binanın arkası bana tamamen kör</Text><BeginOffset>1699</BeginOffset><EndOffset>1730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada telsizdeki işaretçinin sesinden başka hiçbir şeyim yok</Text><BeginOffset>1744</BeginOffset><EndOffset>1804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>dolayısıyla orada telsizdeki işaretçinin sesinden başka hiçbir şeyim yok</Text><BeginOffset>1732</BeginOffset><EndOffset>1804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işaretçim Ramazan, Vanlı bir çocuk</Text><BeginOffset>1806</BeginOffset><EndOffset>1846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim işaretçim Ramazan, Vanlı bir çocuk</Text><BeginOffset>1806</BeginOffset><EndOffset>1846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört yıldır beraberiz, nefes alışından ne diyeceğini anlıyorum</Text><BeginOffset>1848</BeginOffset><EndOffset>1910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Dört yıldır beraberiz, nefes alışından ne diyeceğini anlıyorum</Text><BeginOffset>1848</BeginOffset><EndOffset>1910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O izne çıktığında ben de izin alıyorum</Text><BeginOffset>1912</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>1919</BeginOffset><EndOffset>1929</EndOffset></Span></Conn>
    <Arg1><Span><Text>ben de izin alıyorum</Text><BeginOffset>1930</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O izne çıktığında</Text><BeginOffset>1912</BeginOffset><EndOffset>1929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O izne çıktığında ben de izin alıyorum</Text><BeginOffset>1912</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korktuğunuz oldu mu hiç</Text><BeginOffset>1952</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>1969</BeginOffset><EndOffset>1971</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün biraz korkuyorum, korkmayan da bu işi yapmasın</Text><BeginOffset>1977</BeginOffset><EndOffset>2031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korktuğunuz oldu mu hiç</Text><BeginOffset>1952</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="özellikle">
    <Conn/>
    <Arg1><Span><Text>Her gün biraz korkuyorum, korkmayan da bu işi yapmasın</Text><BeginOffset>1977</BeginOffset><EndOffset>2031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim asıl düşmanımız rüzgâr</Text><BeginOffset>2033</BeginOffset><EndOffset>2061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bizim asıl düşmanımız rüzgâr</Text><BeginOffset>2033</BeginOffset><EndOffset>2061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağıda yaprak kıpırdamazken yukarıda kalıp panosu uçurtma gibi dönebiliyor</Text><BeginOffset>2063</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kıpırdamazken</Text><BeginOffset>2078</BeginOffset><EndOffset>2091</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıda kalıp panosu uçurtma gibi dönebiliyor</Text><BeginOffset>2092</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşağıda yaprak kıpırdamazken</Text><BeginOffset>2063</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bizim asıl düşmanımız rüzgâr. Aşağıda yaprak kıpırdamazken yukarıda kalıp panosu uçurtma gibi dönebiliyor</Text><BeginOffset>2033</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen kış bir müdür, adını vermeyeyim, fırtınada ille çalışacaksın diye tutturdu</Text><BeginOffset>2140</BeginOffset><EndOffset>2220</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir müdür, adını vermeyeyim, fırtınada ille çalışacaksın diye tutturdu</Text><BeginOffset>2140</BeginOffset><EndOffset>2220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Program gecikmiş, ceza yiyeceklermiş</Text><BeginOffset>2222</BeginOffset><EndOffset>2258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Geçen kış bir müdür, adını vermeyeyim, fırtınada ille çalışacaksın diye tutturdu. Program gecikmiş, ceza yiyeceklermiş</Text><BeginOffset>2140</BeginOffset><EndOffset>2258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben vinci boşa aldım, aşağı indim ve anahtarı masasına koydum</Text><BeginOffset>2260</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ben vinci boşa aldım</Text><BeginOffset>2260</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşağı indim</Text><BeginOffset>2282</BeginOffset><EndOffset>2293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2294</BeginOffset><EndOffset>2296</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşağı indim</Text><BeginOffset>2282</BeginOffset><EndOffset>2293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>anahtarı masasına koydum</Text><BeginOffset>2297</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>ve anahtarı masasına koydum</Text><BeginOffset>2294</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim, çok istiyorsanız buyurun siz çıkın</Text><BeginOffset>2323</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>istiyorsanız</Text><BeginOffset>2334</BeginOffset><EndOffset>2346</EndOffset></Span></Conn>
    <Arg1><Span><Text>buyurun siz çıkın</Text><BeginOffset>2347</BeginOffset><EndOffset>2364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim, çok istiyorsanız</Text><BeginOffset>2323</BeginOffset><EndOffset>2346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben vinci boşa aldım, aşağı indim ve anahtarı masasına koydum. Dedim, çok istiyorsanız buyurun siz çıkın</Text><BeginOffset>2260</BeginOffset><EndOffset>2364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yükün altında otuz tane adam dolaşıyor ve ben hepsinin çocuğunun adını biliyorum</Text><BeginOffset>2366</BeginOffset><EndOffset>2448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2407</BeginOffset><EndOffset>2409</EndOffset></Span></Conn>
    <Arg1><Span><Text>O yükün altında otuz tane adam dolaşıyor</Text><BeginOffset>2366</BeginOffset><EndOffset>2406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hepsinin çocuğunun adını biliyorum</Text><BeginOffset>2410</BeginOffset><EndOffset>2448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O yükün altında otuz tane adam dolaşıyor ve ben hepsinin çocuğunun adını biliyorum</Text><BeginOffset>2366</BeginOffset><EndOffset>2448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kovulacağımdan emindim, eşyalarımı bile toplamıştım</Text><BeginOffset>2450</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2503</BeginOffset><EndOffset>2506</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kovulacağımdan emindim, eşyalarımı bile toplamıştım</Text><BeginOffset>2450</BeginOffset><EndOffset>2501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalıpçılar da işi bırakınca konu kapandı</Text><BeginOffset>2507</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bırakınca</Text><BeginOffset>2525</BeginOffset><EndOffset>2534</EndOffset></Span></Conn>
    <Arg1><Span><Text>konu kapandı</Text><BeginOffset>2535</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama kalıpçılar da işi bırakınca</Text><BeginOffset>2503</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama kalıpçılar da işi bırakınca konu kapandı</Text><BeginOffset>2503</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oradan şehir nasıl görünüyor</Text><BeginOffset>2549</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2562</BeginOffset><EndOffset>2567</EndOffset></Span></Conn>
    <Arg1><Span><Text>Valla çok sakin görünüyor, aşağıdaki kavganın gürültünün hiçbiri yukarı çıkmıyor</Text><BeginOffset>2579</BeginOffset><EndOffset>2659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oradan şehir nasıl görünüyor</Text><BeginOffset>2549</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Valla çok sakin görünüyor, aşağıdaki kavganın gürültünün hiçbiri yukarı çıkmıyor</Text><BeginOffset>2579</BeginOffset><EndOffset>2659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Körfeze giren gemiyi de, Karşıyaka tarafından gelen yağmuru da herkesten önce ben görüyorum</Text><BeginOffset>2661</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Körfeze giren gemiyi de, Karşıyaka tarafından gelen yağmuru da herkesten önce ben görüyorum</Text><BeginOffset>2661</BeginOffset><EndOffset>2752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşı apartmandaki teyzeler bunu keşfetti</Text><BeginOffset>2754</BeginOffset><EndOffset>2795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Karşı apartmandaki teyzeler bunu keşfetti</Text><BeginOffset>2754</BeginOffset><EndOffset>2795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kabinin camına kırmızı bir bez asıyorum ve bütün sokak çamaşırını topluyor</Text><BeginOffset>2797</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2841</BeginOffset><EndOffset>2843</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben kabinin camına kırmızı bir bez asıyorum</Text><BeginOffset>2797</BeginOffset><EndOffset>2840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün sokak çamaşırını topluyor</Text><BeginOffset>2844</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ben kabinin camına kırmızı bir bez asıyorum</Text><BeginOffset>2797</BeginOffset><EndOffset>2840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün sokak çamaşırını topluyor</Text><BeginOffset>2844</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Karşılığında</Text><BeginOffset>2877</BeginOffset><EndOffset>2889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben kabinin camına kırmızı bir bez asıyorum ve bütün sokak çamaşırını topluyor</Text><BeginOffset>2797</BeginOffset><EndOffset>2875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aşure zamanı kancaya bir kova bağlanıyor</Text><BeginOffset>2890</BeginOffset><EndOffset>2930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karşılığında aşure zamanı kancaya bir kova bağlanıyor</Text><BeginOffset>2877</BeginOffset><EndOffset>2930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızınız ne diyor bu işe</Text><BeginOffset>2932</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>2940</BeginOffset><EndOffset>2942</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçükken çok havasını atardı. Okulun bahçesinden benim vinç görünüyordu, teneffüste bütün sınıfı dizip el sallatırmış. Şimdi on beş yaşında, her şeyimden utandığı gibi baretimden de utanıyor</Text><BeginOffset>2957</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızınız ne diyor bu işe</Text><BeginOffset>2932</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Küçükken</Text><BeginOffset>2957</BeginOffset><EndOffset>2965</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok havasını atardı</Text><BeginOffset>2966</BeginOffset><EndOffset>2985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçükken</Text><BeginOffset>2957</BeginOffset><EndOffset>2965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Küçükken çok havasını atardı</Text><BeginOffset>2957</BeginOffset><EndOffset>2985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun bahçesinden benim vinç görünüyordu, teneffüste bütün sınıfı dizip el sallatırmış</Text><BeginOffset>2987</BeginOffset><EndOffset>3074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dizip</Text><BeginOffset>3054</BeginOffset><EndOffset>3059</EndOffset></Span></Conn>
    <Arg1><Span><Text>el sallatırmış</Text><BeginOffset>3060</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okulun bahçesinden benim vinç görünüyordu, teneffüste bütün sınıfı dizip</Text><BeginOffset>2987</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Küçükken çok havasını atardı. Okulun bahçesinden benim vinç görünüyordu, teneffüste bütün sınıfı dizip el sallatırmış</Text><BeginOffset>2957</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi on beş yaşında, her şeyimden utandığı gibi baretimden de utanıyor</Text><BeginOffset>3076</BeginOffset><EndOffset>3147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>3120</BeginOffset><EndOffset>3124</EndOffset></Span></Conn>
    <Arg1><Span><Text>baretimden de utanıyor</Text><BeginOffset>3125</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi on beş yaşında, her şeyimden utandığı</Text><BeginOffset>3076</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şimdi on beş yaşında, her şeyimden utandığı gibi baretimden de utanıyor</Text><BeginOffset>3076</BeginOffset><EndOffset>3147</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçer, biliyorum</Text><BeginOffset>3149</BeginOffset><EndOffset>3165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Geçer, biliyorum</Text><BeginOffset>3149</BeginOffset><EndOffset>3165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen gün otobüste arkadaşına camdan bir binayı gösterdi, bunu annem yaptı dedi</Text><BeginOffset>3167</BeginOffset><EndOffset>3246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="IMPLICIT" inserted="o sırada">
    <Conn/>
    <Arg1><Span><Text>Geçen gün otobüste arkadaşına camdan bir binayı gösterdi, bunu annem yaptı dedi</Text><BeginOffset>3167</BeginOffset><EndOffset>3246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben arka koltuktayım, duymamış gibi yaptım</Text><BeginOffset>3248</BeginOffset><EndOffset>3290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben arka koltuktayım, duymamış gibi yaptım</Text><BeginOffset>3248</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden diktiğim binlerce gömleğin nereye gittiğini hiç bilmezdim</Text><BeginOffset>3292</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3366</BeginOffset><EndOffset>3369</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden diktiğim binlerce gömleğin nereye gittiğini hiç bilmezdim</Text><BeginOffset>3292</BeginOffset><EndOffset>3357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar</Text><BeginOffset>3359</BeginOffset><EndOffset>3365</EndOffset></Span><Span><Text>olduğu yerde duruyor, insanın hoşuna gidiyor</Text><BeginOffset>3370</BeginOffset><EndOffset>3414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar ise olduğu yerde duruyor, insanın hoşuna gidiyor</Text><BeginOffset>3359</BeginOffset><EndOffset>3414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu mesleği düşünen kadınlara bir tavsiyeniz var mı</Text><BeginOffset>3416</BeginOffset><EndOffset>3466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>3464</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç beklemesinler, gelsinler</Text><BeginOffset>3468</BeginOffset><EndOffset>3496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu mesleği düşünen kadınlara bir tavsiyeniz var mı</Text><BeginOffset>3416</BeginOffset><EndOffset>3466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hiç beklemesinler, gelsinler</Text><BeginOffset>3468</BeginOffset><EndOffset>3496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hem parası atölyenin üç katı hem de başında dikilen bir ustabaşı yok</Text><BeginOffset>3498</BeginOffset><EndOffset>3566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>3498</BeginOffset><EndOffset>3501</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>3527</BeginOffset><EndOffset>3533</EndOffset></Span></Conn>
    <Arg1><Span><Text>parası atölyenin üç katı</Text><BeginOffset>3502</BeginOffset><EndOffset>3526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başında dikilen bir ustabaşı yok</Text><BeginOffset>3534</BeginOffset><EndOffset>3566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3583</BeginOffset><EndOffset>3585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hem parası atölyenin üç katı hem de başında dikilen bir ustabaşı yok</Text><BeginOffset>3498</BeginOffset><EndOffset>3566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kol gücü falan</Text><BeginOffset>3568</BeginOffset><EndOffset>3582</EndOffset></Span><Span><Text>gerekmiyor, iki parmakla yapılan bir iş bu</Text><BeginOffset>3586</BeginOffset><EndOffset>3628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kol gücü falan da gerekmiyor, iki parmakla yapılan bir iş bu</Text><BeginOffset>3568</BeginOffset><EndOffset>3628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kusura bakmayın ama benim çıkmam lazım, demir kamyonu geldi</Text><BeginOffset>3630</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3646</BeginOffset><EndOffset>3649</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kusura bakmayın</Text><BeginOffset>3630</BeginOffset><EndOffset>3645</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim çıkmam lazım, demir kamyonu geldi</Text><BeginOffset>3650</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
</Document>
