<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>123</BeginOffset><EndOffset>125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sekiz yıl boyunca altmış bin nüfuslu bir kasabanın belediye başkanıydım</Text><BeginOffset>51</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu süre içinde iki yüzden fazla halk toplantısı yönettim</Text><BeginOffset>126</BeginOffset><EndOffset>182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bu süre içinde iki yüzden fazla halk toplantısı yönettim</Text><BeginOffset>123</BeginOffset><EndOffset>182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bu toplantıların nasıl göründüğünü göstereyim</Text><BeginOffset>184</BeginOffset><EndOffset>234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size bu toplantıların nasıl göründüğünü göstereyim</Text><BeginOffset>184</BeginOffset><EndOffset>234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, üç yüz kişilik bir salon ve ön sırada oturan on bir kişi</Text><BeginOffset>236</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, üç yüz kişilik bir salon ve ön sırada oturan on bir kişi</Text><BeginOffset>236</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar her seferinde aynı on bir kişidir</Text><BeginOffset>298</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunlar her seferinde aynı on bir kişidir</Text><BeginOffset>298</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi emekli, hepsi ev sahibi ve hepsi park yerleri konusunda çok öfkeli</Text><BeginOffset>340</BeginOffset><EndOffset>412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>370</BeginOffset><EndOffset>372</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi emekli, hepsi ev sahibi</Text><BeginOffset>340</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi park yerleri konusunda çok öfkeli</Text><BeginOffset>373</BeginOffset><EndOffset>412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hepsi emekli, hepsi ev sahibi ve hepsi park yerleri konusunda çok öfkeli</Text><BeginOffset>340</BeginOffset><EndOffset>412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları gerçekten seviyorum, ama onlar kasaba değiller</Text><BeginOffset>414</BeginOffset><EndOffset>467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>442</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları gerçekten seviyorum</Text><BeginOffset>414</BeginOffset><EndOffset>440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar kasaba değiller</Text><BeginOffset>446</BeginOffset><EndOffset>467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ama onlar kasaba değiller</Text><BeginOffset>442</BeginOffset><EndOffset>467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasaba o saatte çocuklarını yıkıyor, ikinci işine gidiyor ya da kanepede uyuyakalıyor</Text><BeginOffset>469</BeginOffset><EndOffset>554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>527</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kasaba o saatte çocuklarını yıkıyor, ikinci işine gidiyor</Text><BeginOffset>469</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanepede uyuyakalıyor</Text><BeginOffset>533</BeginOffset><EndOffset>554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>556</BeginOffset><EndOffset>558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kasaba o saatte çocuklarını yıkıyor, ikinci işine gidiyor ya da kanepede uyuyakalıyor</Text><BeginOffset>469</BeginOffset><EndOffset>554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz ertesi sabah gazeteye "Halka danışıldı" diye yazdırıyorduk</Text><BeginOffset>559</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve biz ertesi sabah gazeteye "Halka danışıldı" diye yazdırıyorduk</Text><BeginOffset>556</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci dönemimde çok ciddi bir problemle karşılaştık</Text><BeginOffset>623</BeginOffset><EndOffset>675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci dönemimde çok ciddi bir problemle karşılaştık</Text><BeginOffset>623</BeginOffset><EndOffset>675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz yıllık su borularımız, içlerinden geçen suyun üçte birini toprağa sızdırıyordu</Text><BeginOffset>677</BeginOffset><EndOffset>759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yüz yıllık su borularımız, içlerinden geçen suyun üçte birini toprağa sızdırıyordu</Text><BeginOffset>677</BeginOffset><EndOffset>759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları değiştirmek için ya vergileri artırmamız ya da insanların sevdiği bir şeyi, havuzu veya kütüphaneyi kapatmamız gerekiyordu</Text><BeginOffset>761</BeginOffset><EndOffset>890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>780</BeginOffset><EndOffset>784</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya vergileri artırmamız ya da insanların sevdiği bir şeyi, havuzu veya kütüphaneyi kapatmamız gerekiyordu</Text><BeginOffset>785</BeginOffset><EndOffset>890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları değiştirmek</Text><BeginOffset>761</BeginOffset><EndOffset>779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>785</BeginOffset><EndOffset>787</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>809</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>vergileri artırmamız</Text><BeginOffset>788</BeginOffset><EndOffset>808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanların sevdiği bir şeyi, havuzu veya kütüphaneyi kapatmamız gerekiyordu</Text><BeginOffset>815</BeginOffset><EndOffset>890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Onları değiştirmek için ya vergileri artırmamız ya da insanların sevdiği bir şeyi, havuzu veya kütüphaneyi kapatmamız gerekiyordu</Text><BeginOffset>761</BeginOffset><EndOffset>890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meclisteki herkes bunu yirmi yıldır biliyordu</Text><BeginOffset>892</BeginOffset><EndOffset>937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>939</BeginOffset><EndOffset>944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meclisteki herkes bunu yirmi yıldır biliyordu</Text><BeginOffset>892</BeginOffset><EndOffset>937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç kimse bunu yüksek sesle söylemiyordu</Text><BeginOffset>945</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>987</BeginOffset><EndOffset>992</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat hiç kimse bunu yüksek sesle söylemiyordu</Text><BeginOffset>939</BeginOffset><EndOffset>985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerin altındaki bir borunun önünde kurdele kesemezsiniz</Text><BeginOffset>993</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Fakat hiç kimse bunu yüksek sesle söylemiyordu, çünkü yerin altındaki bir borunun önünde kurdele kesemezsiniz</Text><BeginOffset>939</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Politikacıların korkak olduğunu düşünebilirsiniz</Text><BeginOffset>1050</BeginOffset><EndOffset>1098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1100</BeginOffset><EndOffset>1107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Politikacıların korkak olduğunu düşünebilirsiniz</Text><BeginOffset>1050</BeginOffset><EndOffset>1098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar sadece, dört yılda bir yapılan bir iş görüşmesine mantıklı bir şekilde hazırlanan insanlardır</Text><BeginOffset>1108</BeginOffset><EndOffset>1207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aslında onlar sadece, dört yılda bir yapılan bir iş görüşmesine mantıklı bir şekilde hazırlanan insanlardır</Text><BeginOffset>1100</BeginOffset><EndOffset>1207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana, yeniden seçilmeyi umursamayan birileri lazımdı</Text><BeginOffset>1209</BeginOffset><EndOffset>1261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1263</BeginOffset><EndOffset>1272</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana, yeniden seçilmeyi umursamayan birileri lazımdı</Text><BeginOffset>1209</BeginOffset><EndOffset>1261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir piyango düzenledik</Text><BeginOffset>1273</BeginOffset><EndOffset>1295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden bir piyango düzenledik</Text><BeginOffset>1263</BeginOffset><EndOffset>1295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rastgele seçilmiş beş bin adrese, bir düğün davetiyesine benzeyen bu altın renkli zarfı gönderdik</Text><BeginOffset>1297</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Rastgele seçilmiş beş bin adrese, bir düğün davetiyesine benzeyen bu altın renkli zarfı gönderdik</Text><BeginOffset>1297</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet diyenlerin arasından, yaş ve cinsiyet ve mahalle ve gelir bakımından kasabanın küçük bir kopyası olan kırk kişi çektik</Text><BeginOffset>1396</BeginOffset><EndOffset>1519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Evet diyenlerin arasından, yaş ve cinsiyet ve mahalle ve gelir bakımından kasabanın küçük bir kopyası olan kırk kişi çektik</Text><BeginOffset>1396</BeginOffset><EndOffset>1519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin katılabilmesi için onlara günlük ücret ödedik, çocuk bakımı sağladık ve taksi gönderdik</Text><BeginOffset>1521</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1544</BeginOffset><EndOffset>1548</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara günlük ücret ödedik, çocuk bakımı sağladık ve taksi gönderdik</Text><BeginOffset>1549</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin katılabilmesi</Text><BeginOffset>1521</BeginOffset><EndOffset>1543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1599</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara günlük ücret ödedik, çocuk bakımı sağladık</Text><BeginOffset>1549</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taksi gönderdik</Text><BeginOffset>1602</BeginOffset><EndOffset>1617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Herkesin katılabilmesi için onlara günlük ücret ödedik, çocuk bakımı sağladık ve taksi gönderdik</Text><BeginOffset>1521</BeginOffset><EndOffset>1617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte ilk sabah çekilen fotoğrafları</Text><BeginOffset>1619</BeginOffset><EndOffset>1654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte ilk sabah çekilen fotoğrafları</Text><BeginOffset>1619</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında bir kasap, bir diş hekimi, on dokuz yaşında bir kurye ve hayatında hiç oy kullanmamış yedi kişi var</Text><BeginOffset>1656</BeginOffset><EndOffset>1766</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aralarında bir kasap, bir diş hekimi, on dokuz yaşında bir kurye ve hayatında hiç oy kullanmamış yedi kişi var</Text><BeginOffset>1656</BeginOffset><EndOffset>1766</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arka sıradaki hanımefendi, bunun bir devremülk dolandırıcılığı olduğundan emin olduğu için yanında avukat yeğenini getirmişti</Text><BeginOffset>1768</BeginOffset><EndOffset>1893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1854</BeginOffset><EndOffset>1858</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanında avukat yeğenini getirmişti</Text><BeginOffset>1859</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun bir devremülk dolandırıcılığı olduğundan emin olduğu</Text><BeginOffset>1795</BeginOffset><EndOffset>1853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Arka sıradaki hanımefendi, bunun bir devremülk dolandırıcılığı olduğundan emin olduğu için yanında avukat yeğenini getirmişti</Text><BeginOffset>1768</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarım bunun delilik olduğunu düşünüyordu</Text><BeginOffset>1908</BeginOffset><EndOffset>1957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Meslektaşlarım bunun delilik olduğunu düşünüyordu</Text><BeginOffset>1908</BeginOffset><EndOffset>1957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıradan insanlar dört yüz sayfalık bir bütçeyi anlayabilir mi</Text><BeginOffset>1959</BeginOffset><EndOffset>2020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>2018</BeginOffset><EndOffset>2020</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zaman verirseniz, gayet iyi anlıyorlar</Text><BeginOffset>2022</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıradan insanlar dört yüz sayfalık bir bütçeyi anlayabilir mi</Text><BeginOffset>1959</BeginOffset><EndOffset>2020</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>verirseniz</Text><BeginOffset>2028</BeginOffset><EndOffset>2038</EndOffset></Span></Conn>
    <Arg1><Span><Text>gayet iyi anlıyorlar</Text><BeginOffset>2040</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zaman verirseniz</Text><BeginOffset>2022</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zaman verirseniz, gayet iyi anlıyorlar</Text><BeginOffset>2022</BeginOffset><EndOffset>2060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı cumartesi boyunca mühendisleri, muhasebecileri ve sendika temsilcilerini dinlediler</Text><BeginOffset>2062</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Altı cumartesi boyunca mühendisleri, muhasebecileri ve sendika temsilcilerini dinlediler</Text><BeginOffset>2062</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizme giyip bir çukura indiler ve paslı bir boruyu kendi parmaklarıyla deldiler</Text><BeginOffset>2152</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>giyip</Text><BeginOffset>2158</BeginOffset><EndOffset>2163</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir çukura indiler</Text><BeginOffset>2164</BeginOffset><EndOffset>2182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizme giyip</Text><BeginOffset>2152</BeginOffset><EndOffset>2163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2183</BeginOffset><EndOffset>2185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizme giyip bir çukura indiler</Text><BeginOffset>2152</BeginOffset><EndOffset>2182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>paslı bir boruyu kendi parmaklarıyla deldiler</Text><BeginOffset>2186</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çizme giyip bir çukura indiler ve paslı bir boruyu kendi parmaklarıyla deldiler</Text><BeginOffset>2152</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mecliste insanlar kameraya konuşurken, burada birbirlerine konuşuyorlardı</Text><BeginOffset>2233</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>konuşurken</Text><BeginOffset>2260</BeginOffset><EndOffset>2270</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada birbirlerine konuşuyorlardı</Text><BeginOffset>2272</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mecliste insanlar kameraya konuşurken</Text><BeginOffset>2233</BeginOffset><EndOffset>2270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2308</BeginOffset><EndOffset>2310</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada birbirlerine konuşuyorlardı</Text><BeginOffset>2272</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben, siyasette geçen yirmi yılımda hiç duymadığım bir cümleyi o odada defalarca duydum: "Bunu bilmiyordum, fikrimi değiştirdim</Text><BeginOffset>2311</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ve ben, siyasette geçen yirmi yılımda hiç duymadığım bir cümleyi o odada defalarca duydum: "Bunu bilmiyordum, fikrimi değiştirdim</Text><BeginOffset>2308</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi soruları çoğu zaman en az eğitimli olanlar soruyordu</Text><BeginOffset>2440</BeginOffset><EndOffset>2499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Bir örnek</Text><BeginOffset>2501</BeginOffset><EndOffset>2510</EndOffset></Span></Conn>
    <Arg1><Span><Text>En iyi soruları çoğu zaman en az eğitimli olanlar soruyordu</Text><BeginOffset>2440</BeginOffset><EndOffset>2499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç farklı dairenin aynı caddeyi neden üç farklı yılda kazdığını soran kuryeydi</Text><BeginOffset>2512</BeginOffset><EndOffset>2590</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir örnek, üç farklı dairenin aynı caddeyi neden üç farklı yılda kazdığını soran kuryeydi</Text><BeginOffset>2501</BeginOffset><EndOffset>2590</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirimizin bir cevabı yoktu</Text><BeginOffset>2592</BeginOffset><EndOffset>2621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hiçbirimizin bir cevabı yoktu</Text><BeginOffset>2592</BeginOffset><EndOffset>2621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O tek soru bize dört milyon kazandırdı</Text><BeginOffset>2623</BeginOffset><EndOffset>2661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>En iyi soruları çoğu zaman en az eğitimli olanlar soruyordu. Bir örnek, üç farklı dairenin aynı caddeyi neden üç farklı yılda kazdığını soran kuryeydi. Hiçbirimizin bir cevabı yoktu. O tek soru bize dört milyon kazandırdı</Text><BeginOffset>2440</BeginOffset><EndOffset>2661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey bu kadar pürüzsüz değildi</Text><BeginOffset>2663</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her şey bu kadar pürüzsüz değildi</Text><BeginOffset>2663</BeginOffset><EndOffset>2696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk iki hafta, konuşma süresinin yarısını aynı dört adam kullandı</Text><BeginOffset>2698</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2765</BeginOffset><EndOffset>2775</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk iki hafta, konuşma süresinin yarısını aynı dört adam kullandı</Text><BeginOffset>2698</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkese her oturumda üç tahta jeton verdik</Text><BeginOffset>2776</BeginOffset><EndOffset>2818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle herkese her oturumda üç tahta jeton verdik</Text><BeginOffset>2765</BeginOffset><EndOffset>2818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her söz hakkının fiyatı bir jetondu</Text><BeginOffset>2820</BeginOffset><EndOffset>2855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle herkese her oturumda üç tahta jeton verdik. Her söz hakkının fiyatı bir jetondu</Text><BeginOffset>2765</BeginOffset><EndOffset>2855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, demokrasi tarihindeki en ucuz ve en etkili reform olabilir</Text><BeginOffset>2857</BeginOffset><EndOffset>2919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, demokrasi tarihindeki en ucuz ve en etkili reform olabilir</Text><BeginOffset>2857</BeginOffset><EndOffset>2919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son gün, kırkta otuz dört oyla bir plan kabul ettiler</Text><BeginOffset>2921</BeginOffset><EndOffset>2974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Son gün, kırkta otuz dört oyla bir plan kabul ettiler</Text><BeginOffset>2921</BeginOffset><EndOffset>2974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su faturalarını, benim teklif etmeye asla cesaret edemeyeceğim bir oranda, yüzde on sekiz artırdılar</Text><BeginOffset>2976</BeginOffset><EndOffset>3076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3078</BeginOffset><EndOffset>3083</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su faturalarını, benim teklif etmeye asla cesaret edemeyeceğim bir oranda, yüzde on sekiz artırdılar</Text><BeginOffset>2976</BeginOffset><EndOffset>3076</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yoksul haneleri bunun dışında tuttular</Text><BeginOffset>3084</BeginOffset><EndOffset>3125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ancak en yoksul haneleri bunun dışında tuttular</Text><BeginOffset>3078</BeginOffset><EndOffset>3125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kütüphaneye dokunmadılar; bunun yerine yeni belediye binası projesini, yani benim projemi iptal ettiler</Text><BeginOffset>3127</BeginOffset><EndOffset>3230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>bunun yerine</Text><BeginOffset>3153</BeginOffset><EndOffset>3165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kütüphaneye dokunmadılar</Text><BeginOffset>3127</BeginOffset><EndOffset>3151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni belediye binası projesini, yani benim projemi iptal ettiler</Text><BeginOffset>3166</BeginOffset><EndOffset>3230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bunun yerine yeni belediye binası projesini, yani benim projemi iptal ettiler</Text><BeginOffset>3153</BeginOffset><EndOffset>3230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu biraz acıttı</Text><BeginOffset>3232</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu biraz acıttı</Text><BeginOffset>3232</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kararı basına ben açıklamadım</Text><BeginOffset>3249</BeginOffset><EndOffset>3278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Kararı basına ben açıklamadım</Text><BeginOffset>3249</BeginOffset><EndOffset>3278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasap kürsüye çıkarak komşularına neden daha fazla ödemeleri gerektiğini anlattı</Text><BeginOffset>3280</BeginOffset><EndOffset>3360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çıkarak</Text><BeginOffset>3294</BeginOffset><EndOffset>3301</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşularına neden daha fazla ödemeleri gerektiğini anlattı</Text><BeginOffset>3302</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kürsüye çıkarak</Text><BeginOffset>3286</BeginOffset><EndOffset>3301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasap kürsüye çıkarak komşularına neden daha fazla ödemeleri gerektiğini anlattı</Text><BeginOffset>3280</BeginOffset><EndOffset>3360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı cümleleri ben söyleseydim beni yuhalarlardı</Text><BeginOffset>3362</BeginOffset><EndOffset>3410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söyleseydim</Text><BeginOffset>3381</BeginOffset><EndOffset>3392</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni yuhalarlardı</Text><BeginOffset>3393</BeginOffset><EndOffset>3410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı cümleleri ben söyleseydim</Text><BeginOffset>3362</BeginOffset><EndOffset>3392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3416</BeginOffset><EndOffset>3419</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı cümleleri ben söyleseydim beni yuhalarlardı</Text><BeginOffset>3362</BeginOffset><EndOffset>3410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu</Text><BeginOffset>3412</BeginOffset><EndOffset>3415</EndOffset></Span><Span><Text>dinlediler</Text><BeginOffset>3420</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3432</BeginOffset><EndOffset>3437</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu ise dinlediler</Text><BeginOffset>3412</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi sabah aynı faturanın onun kapısına da geleceğini biliyorlardı</Text><BeginOffset>3438</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu ise dinlediler, çünkü ertesi sabah aynı faturanın onun kapısına da geleceğini biliyorlardı</Text><BeginOffset>3412</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun her şeyin ilacı olduğunu iddia etmiyorum</Text><BeginOffset>3508</BeginOffset><EndOffset>3554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun her şeyin ilacı olduğunu iddia etmiyorum</Text><BeginOffset>3508</BeginOffset><EndOffset>3554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Süreç yavaştır, ucuz değildir ve uzmanları kimin seçtiği konusunda çok dikkatli olmanız gerekir</Text><BeginOffset>3556</BeginOffset><EndOffset>3651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3586</BeginOffset><EndOffset>3588</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süreç yavaştır, ucuz değildir</Text><BeginOffset>3556</BeginOffset><EndOffset>3585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uzmanları kimin seçtiği konusunda çok dikkatli olmanız gerekir</Text><BeginOffset>3589</BeginOffset><EndOffset>3651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3653</BeginOffset><EndOffset>3659</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süreç yavaştır, ucuz değildir ve uzmanları kimin seçtiği konusunda çok dikkatli olmanız gerekir</Text><BeginOffset>3556</BeginOffset><EndOffset>3651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>raporu alıp bir çekmeceye koyacaksanız, lütfen hiç başlamayın</Text><BeginOffset>3660</BeginOffset><EndOffset>3721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>3667</BeginOffset><EndOffset>3671</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir çekmeceye koyacaksanız</Text><BeginOffset>3672</BeginOffset><EndOffset>3698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrıca raporu alıp</Text><BeginOffset>3653</BeginOffset><EndOffset>3671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>koyacaksanız</Text><BeginOffset>3686</BeginOffset><EndOffset>3698</EndOffset></Span></Conn>
    <Arg1><Span><Text>lütfen hiç başlamayın</Text><BeginOffset>3700</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrıca raporu alıp bir çekmeceye koyacaksanız</Text><BeginOffset>3653</BeginOffset><EndOffset>3698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3723</BeginOffset><EndOffset>3726</EndOffset></Span></Conn>
    <Arg1><Span><Text>Süreç yavaştır, ucuz değildir ve uzmanları kimin seçtiği konusunda çok dikkatli olmanız gerekir. Ayrıca raporu alıp bir çekmeceye koyacaksanız, lütfen hiç başlamayın</Text><BeginOffset>3556</BeginOffset><EndOffset>3721</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuçlar ortada</Text><BeginOffset>3727</BeginOffset><EndOffset>3742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama sonuçlar ortada</Text><BeginOffset>3723</BeginOffset><EndOffset>3742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O zamandan beri doksan kilometre boru değiştirdik ve su kaybımız yüzde dokuza düştü</Text><BeginOffset>3744</BeginOffset><EndOffset>3827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>3744</BeginOffset><EndOffset>3759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son gün, kırkta otuz dört oyla bir plan kabul ettiler</Text><BeginOffset>2921</BeginOffset><EndOffset>2974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doksan kilometre boru değiştirdik</Text><BeginOffset>3760</BeginOffset><EndOffset>3793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3794</BeginOffset><EndOffset>3796</EndOffset></Span></Conn>
    <Arg1><Span><Text>O zamandan beri doksan kilometre boru değiştirdik</Text><BeginOffset>3744</BeginOffset><EndOffset>3793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su kaybımız yüzde dokuza düştü</Text><BeginOffset>3797</BeginOffset><EndOffset>3827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri doksan kilometre boru değiştirdik ve su kaybımız yüzde dokuza düştü</Text><BeginOffset>3744</BeginOffset><EndOffset>3827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kırk kişiden üçü bugün mecliste oturuyor</Text><BeginOffset>3829</BeginOffset><EndOffset>3871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O kırk kişiden üçü bugün mecliste oturuyor</Text><BeginOffset>3829</BeginOffset><EndOffset>3871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz yıllardır insanların siyasete olan güvenini nasıl geri kazanacağımızı soruyoruz</Text><BeginOffset>3873</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz yıllardır insanların siyasete olan güvenini nasıl geri kazanacağımızı soruyoruz</Text><BeginOffset>3873</BeginOffset><EndOffset>3956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence soruyu ters taraftan tutuyoruz</Text><BeginOffset>3958</BeginOffset><EndOffset>3994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bence soruyu ters taraftan tutuyoruz</Text><BeginOffset>3958</BeginOffset><EndOffset>3994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güven, ilk önce verilmesi gereken bir şeydir ve sıra bizdedir</Text><BeginOffset>3996</BeginOffset><EndOffset>4057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4041</BeginOffset><EndOffset>4043</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güven, ilk önce verilmesi gereken bir şeydir</Text><BeginOffset>3996</BeginOffset><EndOffset>4040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıra bizdedir</Text><BeginOffset>4044</BeginOffset><EndOffset>4057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Güven, ilk önce verilmesi gereken bir şeydir ve sıra bizdedir</Text><BeginOffset>3996</BeginOffset><EndOffset>4057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkür ederim</Text><BeginOffset>4059</BeginOffset><EndOffset>4078</EndOffset></Span></Arg2>
  </Relation>
</Document>
