<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>194</BeginOffset><EndOffset>197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evcilleştirme, eski el kitaplarında belirli bir yerde ve tarihte gerçekleşmiş bir buluş gibi anlatılır</Text><BeginOffset>66</BeginOffset><EndOffset>168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son otuz yılın kazıları</Text><BeginOffset>170</BeginOffset><EndOffset>193</EndOffset></Span><Span><Text>yüzlerce yıla yayılan, duraklamalarla dolu bir süreci ortaya koymuştur</Text><BeginOffset>198</BeginOffset><EndOffset>268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son otuz yılın kazıları ise yüzlerce yıla yayılan, duraklamalarla dolu bir süreci ortaya koymuştur</Text><BeginOffset>170</BeginOffset><EndOffset>268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sürecin ilk evrelerini saptamak güçtür, çünkü ağıla kapatılan bir hayvanın iskeleti kuşaklar boyunca yabani akrabalarınınkinden ayırt edilemez</Text><BeginOffset>270</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>313</BeginOffset><EndOffset>318</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sürecin ilk evrelerini saptamak güçtür</Text><BeginOffset>270</BeginOffset><EndOffset>311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağıla kapatılan bir hayvanın iskeleti kuşaklar boyunca yabani akrabalarınınkinden ayırt edilemez</Text><BeginOffset>319</BeginOffset><EndOffset>415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>ağıla kapatılan bir hayvanın iskeleti kuşaklar boyunca yabani akrabalarınınkinden ayırt edilemez</Text><BeginOffset>319</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boynuzlar küçüldüğünde ilişki çoktan kurulmuş demektir</Text><BeginOffset>417</BeginOffset><EndOffset>471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>küçüldüğünde</Text><BeginOffset>427</BeginOffset><EndOffset>439</EndOffset></Span></Conn>
    <Arg1><Span><Text>ilişki çoktan kurulmuş demektir</Text><BeginOffset>440</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boynuzlar küçüldüğünde</Text><BeginOffset>417</BeginOffset><EndOffset>439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>473</BeginOffset><EndOffset>484</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sürecin ilk evrelerini saptamak güçtür, çünkü ağıla kapatılan bir hayvanın iskeleti kuşaklar boyunca yabani akrabalarınınkinden ayırt edilemez. Boynuzlar küçüldüğünde ilişki çoktan kurulmuş demektir</Text><BeginOffset>270</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araştırmacı, hayvanın biçimindeki değişmeyi beklemek yerine insanın davranışındaki değişmeyi aramalıdır</Text><BeginOffset>485</BeginOffset><EndOffset>588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>538</BeginOffset><EndOffset>544</EndOffset></Span></Conn>
    <Arg1><Span><Text>insanın davranışındaki değişmeyi aramalıdır</Text><BeginOffset>545</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvanın biçimindeki değişmeyi beklemek</Text><BeginOffset>498</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>araştırmacı, hayvanın biçimindeki değişmeyi beklemek yerine insanın davranışındaki değişmeyi aramalıdır</Text><BeginOffset>485</BeginOffset><EndOffset>588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesintisiz bin yıllık bir dolguya sahip olan Boztepe Höyüğü, böyle bir arayış için ender bulunur bir olanak sunmaktadır</Text><BeginOffset>590</BeginOffset><EndOffset>709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kesintisiz bin yıllık bir dolguya sahip olan Boztepe Höyüğü, böyle bir arayış için ender bulunur bir olanak sunmaktadır</Text><BeginOffset>590</BeginOffset><EndOffset>709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Höyüğün beş yapı katından toplam altmış iki bin kemik parçası incelenmiştir</Text><BeginOffset>711</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Höyüğün beş yapı katından toplam altmış iki bin kemik parçası incelenmiştir</Text><BeginOffset>711</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak elenmeden atıldığı takdirde küçük türler ve yavrular sayımda eksik temsil edilir</Text><BeginOffset>788</BeginOffset><EndOffset>875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>elenmeden</Text><BeginOffset>795</BeginOffset><EndOffset>804</EndOffset></Span></Conn>
    <Arg1><Span><Text>atıldığı takdirde</Text><BeginOffset>805</BeginOffset><EndOffset>822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elenmeden</Text><BeginOffset>795</BeginOffset><EndOffset>804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>814</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>küçük türler ve yavrular sayımda eksik temsil edilir</Text><BeginOffset>823</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak elenmeden atıldığı</Text><BeginOffset>788</BeginOffset><EndOffset>813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Toprak elenmeden atıldığı takdirde küçük türler ve yavrular sayımda eksik temsil edilir</Text><BeginOffset>788</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sakıncayı gidermek üzere bütün dolgu iki milimetrelik elekten geçirilmiştir</Text><BeginOffset>877</BeginOffset><EndOffset>955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>899</BeginOffset><EndOffset>904</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün dolgu iki milimetrelik elekten geçirilmiştir</Text><BeginOffset>905</BeginOffset><EndOffset>955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sakıncayı gidermek</Text><BeginOffset>877</BeginOffset><EndOffset>898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Bu sakıncayı gidermek üzere bütün dolgu iki milimetrelik elekten geçirilmiştir</Text><BeginOffset>877</BeginOffset><EndOffset>955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parçalar yıkanıp kurutulduktan sonra karşılaştırma koleksiyonu yardımıyla tanımlanmıştır</Text><BeginOffset>957</BeginOffset><EndOffset>1045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yıkanıp</Text><BeginOffset>966</BeginOffset><EndOffset>973</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurutulduktan sonra</Text><BeginOffset>974</BeginOffset><EndOffset>993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıkanıp</Text><BeginOffset>966</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>988</BeginOffset><EndOffset>993</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşılaştırma koleksiyonu yardımıyla tanımlanmıştır</Text><BeginOffset>994</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıkanıp kurutulduktan</Text><BeginOffset>966</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Parçalar yıkanıp kurutulduktan sonra karşılaştırma koleksiyonu yardımıyla tanımlanmıştır</Text><BeginOffset>957</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kemiklerin çoğu, iliği çıkarılmak için kırılmış durumdadır</Text><BeginOffset>1047</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1081</BeginOffset><EndOffset>1085</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırılmış durumdadır</Text><BeginOffset>1086</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iliği çıkarılmak</Text><BeginOffset>1064</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1107</BeginOffset><EndOffset>1116</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kemiklerin çoğu, iliği çıkarılmak için kırılmış durumdadır</Text><BeginOffset>1047</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ancak dörtte biri tür düzeyinde belirlenebilmiştir</Text><BeginOffset>1117</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="bununla birlikte">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ancak dörtte biri tür düzeyinde belirlenebilmiştir</Text><BeginOffset>1107</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruma koşulları genel olarak iyidir</Text><BeginOffset>1169</BeginOffset><EndOffset>1205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>1207</BeginOffset><EndOffset>1213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koruma koşulları genel olarak iyidir</Text><BeginOffset>1169</BeginOffset><EndOffset>1205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en üst kat, sabanla karıştırıldığından değerlendirmeye alınamamıştır</Text><BeginOffset>1214</BeginOffset><EndOffset>1282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>karıştırıldığından</Text><BeginOffset>1234</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>değerlendirmeye alınamamıştır</Text><BeginOffset>1253</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabanla karıştırıldığından</Text><BeginOffset>1226</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Koruma koşulları genel olarak iyidir; yalnız en üst kat, sabanla karıştırıldığından değerlendirmeye alınamamıştır</Text><BeginOffset>1169</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En eski katta yaşayanlar çevrelerinde buldukları hemen her şeyi yemiştir</Text><BeginOffset>1284</BeginOffset><EndOffset>1356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>En eski katta yaşayanlar çevrelerinde buldukları hemen her şeyi yemiştir</Text><BeginOffset>1284</BeginOffset><EndOffset>1356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ocakların çevresinden tavşan, kaplumbağa, toy kuşu ve tatlı su balığı kalıntıları çıkmaktadır</Text><BeginOffset>1358</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ocakların çevresinden tavşan, kaplumbağa, toy kuşu ve tatlı su balığı kalıntıları çıkmaktadır</Text><BeginOffset>1358</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koyunun payı bu evrede dörtte biri geçmez</Text><BeginOffset>1453</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>1496</BeginOffset><EndOffset>1505</EndOffset></Span></Conn>
    <Arg1><Span><Text>En eski katta yaşayanlar çevrelerinde buldukları hemen her şeyi yemiştir. Ocakların çevresinden tavşan, kaplumbağa, toy kuşu ve tatlı su balığı kalıntıları çıkmaktadır. Koyunun payı bu evrede dörtte biri geçmez</Text><BeginOffset>1284</BeginOffset><EndOffset>1494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çeşitlilik giderek azalmış ve dördüncü katta koyun, tanımlanan kemiklerin yüzde seksenine ulaşmıştır</Text><BeginOffset>1506</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1533</BeginOffset><EndOffset>1535</EndOffset></Span></Conn>
    <Arg1><Span><Text>çeşitlilik giderek azalmış</Text><BeginOffset>1506</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dördüncü katta koyun, tanımlanan kemiklerin yüzde seksenine ulaşmıştır</Text><BeginOffset>1536</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>1608</BeginOffset><EndOffset>1613</EndOffset></Span></Conn>
    <Arg1><Span><Text>çeşitlilik giderek azalmış ve dördüncü katta koyun, tanımlanan kemiklerin yüzde seksenine ulaşmıştır</Text><BeginOffset>1506</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu artış tek başına yetiştiriciliğin kanıtı sayılamaz</Text><BeginOffset>1614</BeginOffset><EndOffset>1667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bu artış tek başına yetiştiriciliğin kanıtı sayılamaz</Text><BeginOffset>1614</BeginOffset><EndOffset>1667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avcılar da koşullar elverdiğinde tek bir tür üzerinde uzmanlaşabilir</Text><BeginOffset>1669</BeginOffset><EndOffset>1737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>elverdiğinde</Text><BeginOffset>1689</BeginOffset><EndOffset>1701</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir tür üzerinde uzmanlaşabilir</Text><BeginOffset>1702</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koşullar elverdiğinde</Text><BeginOffset>1680</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>1739</BeginOffset><EndOffset>1748</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu artış tek başına yetiştiriciliğin kanıtı sayılamaz. Avcılar da koşullar elverdiğinde tek bir tür üzerinde uzmanlaşabilir</Text><BeginOffset>1614</BeginOffset><EndOffset>1737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kesilen hayvanların yaşı ve cinsiyeti başka bir öykü anlatmaktadır</Text><BeginOffset>1749</BeginOffset><EndOffset>1815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kesilen hayvanların yaşı ve cinsiyeti başka bir öykü anlatmaktadır</Text><BeginOffset>1749</BeginOffset><EndOffset>1815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avcı, harcadığı emeğin karşılığını alabilmek için en iri hayvanı hedefler. Çoban sürüsünün geleceğini düşünmek zorundadır. Dişileri doğurdukları sürece elinde tutar, erkeklerin çoğunu ise büyümeleri yavaşlar yavaşlamaz keser. Alt katlarda yetişkin koçlar baskınken üçüncü kattan itibaren erkeklerin yüzde yetmişi iki yaşına varmadan öldürülmüştür</Text><BeginOffset>1817</BeginOffset><EndOffset>2163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1862</BeginOffset><EndOffset>1866</EndOffset></Span></Conn>
    <Arg1><Span><Text>en iri hayvanı hedefler</Text><BeginOffset>1867</BeginOffset><EndOffset>1890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harcadığı emeğin karşılığını alabilmek</Text><BeginOffset>1823</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Avcı, harcadığı emeğin karşılığını alabilmek için en iri hayvanı hedefler</Text><BeginOffset>1817</BeginOffset><EndOffset>1890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoban sürüsünün geleceğini düşünmek zorundadır</Text><BeginOffset>1892</BeginOffset><EndOffset>1938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Çoban sürüsünün geleceğini düşünmek zorundadır</Text><BeginOffset>1892</BeginOffset><EndOffset>1938</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dişileri doğurdukları sürece elinde tutar, erkeklerin çoğunu ise büyümeleri yavaşlar yavaşlamaz keser</Text><BeginOffset>1940</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>1962</BeginOffset><EndOffset>1968</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinde tutar</Text><BeginOffset>1969</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dişileri doğurdukları</Text><BeginOffset>1940</BeginOffset><EndOffset>1961</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2001</BeginOffset><EndOffset>2004</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dişileri doğurdukları sürece elinde tutar</Text><BeginOffset>1940</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erkeklerin çoğunu</Text><BeginOffset>1983</BeginOffset><EndOffset>2000</EndOffset></Span><Span><Text>büyümeleri yavaşlar yavaşlamaz keser</Text><BeginOffset>2005</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yavaşlar yavaşlamaz</Text><BeginOffset>2016</BeginOffset><EndOffset>2035</EndOffset></Span></Conn>
    <Arg1><Span><Text>keser</Text><BeginOffset>2036</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>erkeklerin çoğunu ise büyümeleri yavaşlar yavaşlamaz</Text><BeginOffset>1983</BeginOffset><EndOffset>2035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Avcı, harcadığı emeğin karşılığını alabilmek için en iri hayvanı hedefler. Çoban sürüsünün geleceğini düşünmek zorundadır. Dişileri doğurdukları sürece elinde tutar, erkeklerin çoğunu ise büyümeleri yavaşlar yavaşlamaz keser</Text><BeginOffset>1817</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt katlarda yetişkin koçlar baskınken üçüncü kattan itibaren erkeklerin yüzde yetmişi iki yaşına varmadan öldürülmüştür</Text><BeginOffset>2043</BeginOffset><EndOffset>2163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>baskınken</Text><BeginOffset>2072</BeginOffset><EndOffset>2081</EndOffset></Span></Conn>
    <Arg1><Span><Text>üçüncü kattan itibaren erkeklerin yüzde yetmişi iki yaşına varmadan öldürülmüştür</Text><BeginOffset>2082</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt katlarda yetişkin koçlar baskınken</Text><BeginOffset>2043</BeginOffset><EndOffset>2081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>varmadan</Text><BeginOffset>2141</BeginOffset><EndOffset>2149</EndOffset></Span></Conn>
    <Arg1><Span><Text>öldürülmüştür</Text><BeginOffset>2150</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yaşına varmadan</Text><BeginOffset>2130</BeginOffset><EndOffset>2149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>doğmadan</Text><BeginOffset>2177</BeginOffset><EndOffset>2185</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölmüş kuzulara ait çok sayıda kemik de bulunmuştur</Text><BeginOffset>2186</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı katta, doğmadan</Text><BeginOffset>2165</BeginOffset><EndOffset>2185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>üçüncü kattan itibaren erkeklerin yüzde yetmişi iki yaşına varmadan öldürülmüştür</Text><BeginOffset>2082</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı katta, doğmadan ölmüş kuzulara ait çok sayıda kemik de bulunmuştur</Text><BeginOffset>2165</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı katta, doğmadan ölmüş kuzulara ait çok sayıda kemik de bulunmuştur</Text><BeginOffset>2165</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu denli kırılgan kalıntıların av yerinden taşınmış olması düşünülemez</Text><BeginOffset>2238</BeginOffset><EndOffset>2308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2310</BeginOffset><EndOffset>2317</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aynı katta, doğmadan ölmüş kuzulara ait çok sayıda kemik de bulunmuştur. Bu denli kırılgan kalıntıların av yerinden taşınmış olması düşünülemez</Text><BeginOffset>2165</BeginOffset><EndOffset>2308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gebe koyunlar kışı yerleşmenin içinde geçirmiş olmalıdır</Text><BeginOffset>2318</BeginOffset><EndOffset>2374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>gebe koyunlar kışı yerleşmenin içinde geçirmiş olmalıdır</Text><BeginOffset>2318</BeginOffset><EndOffset>2374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak çözümlemeleri bu çıkarımı doğrulamaktadır</Text><BeginOffset>2376</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Toprak çözümlemeleri bu çıkarımı doğrulamaktadır</Text><BeginOffset>2376</BeginOffset><EndOffset>2424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evlerin arasındaki dar boşluklardan alınan kesitlerde, çiğnenerek sıkışmış gübre katmanları seçilmektedir</Text><BeginOffset>2426</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çiğnenerek</Text><BeginOffset>2481</BeginOffset><EndOffset>2491</EndOffset></Span></Conn>
    <Arg1><Span><Text>sıkışmış gübre katmanları seçilmektedir</Text><BeginOffset>2492</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evlerin arasındaki dar boşluklardan alınan kesitlerde, çiğnenerek</Text><BeginOffset>2426</BeginOffset><EndOffset>2491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>2533</BeginOffset><EndOffset>2539</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evlerin arasındaki dar boşluklardan alınan kesitlerde, çiğnenerek sıkışmış gübre katmanları seçilmektedir</Text><BeginOffset>2426</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gübrenin içinde bataklık sazlarına ait kalıntılar vardır</Text><BeginOffset>2541</BeginOffset><EndOffset>2597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>gübrenin içinde bataklık sazlarına ait kalıntılar vardır</Text><BeginOffset>2541</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaban koyunu bataklıkta otlamadığına göre bu bitkiler biçilip hayvanların önüne getirilmiştir</Text><BeginOffset>2599</BeginOffset><EndOffset>2692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>göre</Text><BeginOffset>2636</BeginOffset><EndOffset>2640</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bitkiler biçilip hayvanların önüne getirilmiştir</Text><BeginOffset>2641</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaban koyunu bataklıkta otlamadığına</Text><BeginOffset>2599</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>biçilip</Text><BeginOffset>2653</BeginOffset><EndOffset>2660</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanların önüne getirilmiştir</Text><BeginOffset>2661</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biçilip</Text><BeginOffset>2653</BeginOffset><EndOffset>2660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yaban koyunu bataklıkta otlamadığına göre bu bitkiler biçilip hayvanların önüne getirilmiştir</Text><BeginOffset>2599</BeginOffset><EndOffset>2692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk denemelerin pek başarılı olmadığı anlaşılmaktadır</Text><BeginOffset>2694</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>2749</BeginOffset><EndOffset>2758</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk denemelerin pek başarılı olmadığı anlaşılmaktadır</Text><BeginOffset>2694</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayak eklemlerinde, uzun süre hareketsiz kalmaya bağlı bozulmalar çok yaygındır</Text><BeginOffset>2759</BeginOffset><EndOffset>2837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2851</BeginOffset><EndOffset>2853</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayak eklemlerinde, uzun süre hareketsiz kalmaya bağlı bozulmalar çok yaygındır</Text><BeginOffset>2759</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düşük oranı</Text><BeginOffset>2839</BeginOffset><EndOffset>2850</EndOffset></Span><Span><Text>bugünkü sürülerde görülenin birkaç katıdır</Text><BeginOffset>2854</BeginOffset><EndOffset>2896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>İlk denemelerin pek başarılı olmadığı anlaşılmaktadır. Özellikle ayak eklemlerinde, uzun süre hareketsiz kalmaya bağlı bozulmalar çok yaygındır. Düşük oranı da bugünkü sürülerde görülenin birkaç katıdır</Text><BeginOffset>2694</BeginOffset><EndOffset>2896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar hayvanı tutmayı öğrenmiş, fakat ona bakmayı henüz öğrenememiştir</Text><BeginOffset>2898</BeginOffset><EndOffset>2971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2933</BeginOffset><EndOffset>2938</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar hayvanı tutmayı öğrenmiş</Text><BeginOffset>2898</BeginOffset><EndOffset>2931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona bakmayı henüz öğrenememiştir</Text><BeginOffset>2939</BeginOffset><EndOffset>2971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>ayak eklemlerinde, uzun süre hareketsiz kalmaya bağlı bozulmalar çok yaygındır. Düşük oranı da bugünkü sürülerde görülenin birkaç katıdır. İnsanlar hayvanı tutmayı öğrenmiş, fakat ona bakmayı henüz öğrenememiştir</Text><BeginOffset>2759</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu belirtiler izleyen üç yüzyıl içinde yavaş yavaş seyrekleşir ve sonunda ortadan kalkar</Text><BeginOffset>2973</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3036</BeginOffset><EndOffset>3038</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu belirtiler izleyen üç yüzyıl içinde yavaş yavaş seyrekleşir</Text><BeginOffset>2973</BeginOffset><EndOffset>3035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortadan kalkar</Text><BeginOffset>3047</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>3039</BeginOffset><EndOffset>3046</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu belirtiler izleyen üç yüzyıl içinde yavaş yavaş seyrekleşir</Text><BeginOffset>2973</BeginOffset><EndOffset>3035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortadan kalkar</Text><BeginOffset>3047</BeginOffset><EndOffset>3061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="IMPLICIT" inserted="buna karşılık">
    <Conn/>
    <Arg1><Span><Text>Bu belirtiler izleyen üç yüzyıl içinde yavaş yavaş seyrekleşir ve sonunda ortadan kalkar</Text><BeginOffset>2973</BeginOffset><EndOffset>3061</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşu yerleşmelerde aynı gelişme izlenememektedir</Text><BeginOffset>3063</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Komşu yerleşmelerde aynı gelişme izlenememektedir</Text><BeginOffset>3063</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir günlük yürüyüş uzaklığındaki Kuşkaya'nın sakinleri, aynı yüzyıllarda yaban sığırı ve at avcılığıyla geçinmiştir</Text><BeginOffset>3114</BeginOffset><EndOffset>3229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Komşu yerleşmelerde aynı gelişme izlenememektedir. Bir günlük yürüyüş uzaklığındaki Kuşkaya'nın sakinleri, aynı yüzyıllarda yaban sığırı ve at avcılığıyla geçinmiştir</Text><BeginOffset>3063</BeginOffset><EndOffset>3229</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki topluluğun birbirinden habersiz olması olanaksızdır</Text><BeginOffset>3231</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İki topluluğun birbirinden habersiz olması olanaksızdır</Text><BeginOffset>3231</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ikisinin aletleri aynı yataktan getirilen obsidyenden yapılmıştır</Text><BeginOffset>3288</BeginOffset><EndOffset>3357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Her ikisinin aletleri aynı yataktan getirilen obsidyenden yapılmıştır</Text><BeginOffset>3288</BeginOffset><EndOffset>3357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boncuk biçimleri ve ölü gömme gelenekleri arasında kayda değer bir ayrım yoktur</Text><BeginOffset>3359</BeginOffset><EndOffset>3438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Komşu yerleşmelerde aynı gelişme izlenememektedir. Bir günlük yürüyüş uzaklığındaki Kuşkaya'nın sakinleri, aynı yüzyıllarda yaban sığırı ve at avcılığıyla geçinmiştir. İki topluluğun birbirinden habersiz olması olanaksızdır. Her ikisinin aletleri aynı yataktan getirilen obsidyenden yapılmıştır. Boncuk biçimleri ve ölü gömme gelenekleri arasında kayda değer bir ayrım yoktur</Text><BeginOffset>3063</BeginOffset><EndOffset>3438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni geçim biçimi, anlaşılan, onu yakından gören herkese çekici gelmemiştir</Text><BeginOffset>3440</BeginOffset><EndOffset>3515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="öyleyse">
    <Conn/>
    <Arg1><Span><Text>Yeni geçim biçimi, anlaşılan, onu yakından gören herkese çekici gelmemiştir</Text><BeginOffset>3440</BeginOffset><EndOffset>3515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunca zahmete neden katlanılmıştır</Text><BeginOffset>3517</BeginOffset><EndOffset>3551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>3531</BeginOffset><EndOffset>3536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaygın görüş, av hayvanlarının tükenmesinin insanları buna zorladığı yolundadır</Text><BeginOffset>3553</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunca zahmete neden katlanılmıştır</Text><BeginOffset>3517</BeginOffset><EndOffset>3551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>3634</BeginOffset><EndOffset>3638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaygın görüş, av hayvanlarının tükenmesinin insanları buna zorladığı yolundadır</Text><BeginOffset>3553</BeginOffset><EndOffset>3632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boztepe'de kıtlığa işaret eden hiçbir bulgu yoktur</Text><BeginOffset>3639</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Boztepe'de kıtlığa işaret eden hiçbir bulgu yoktur</Text><BeginOffset>3639</BeginOffset><EndOffset>3689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan iskeletlerinde ne büyüme duraklaması görülür ne de çocuk ölümleri artar</Text><BeginOffset>3691</BeginOffset><EndOffset>3768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>3712</BeginOffset><EndOffset>3714</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>3742</BeginOffset><EndOffset>3747</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsan iskeletlerinde</Text><BeginOffset>3691</BeginOffset><EndOffset>3711</EndOffset></Span><Span><Text>büyüme duraklaması görülür</Text><BeginOffset>3715</BeginOffset><EndOffset>3741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuk ölümleri artar</Text><BeginOffset>3748</BeginOffset><EndOffset>3768</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Boztepe'de kıtlığa işaret eden hiçbir bulgu yoktur. İnsan iskeletlerinde ne büyüme duraklaması görülür ne de çocuk ölümleri artar</Text><BeginOffset>3639</BeginOffset><EndOffset>3768</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bize göre amaç daha çok et elde etmek değildi; eti istenen günde hazır bulundurmaktı</Text><BeginOffset>3770</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bize göre amaç daha çok et elde etmek değildi</Text><BeginOffset>3770</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eti istenen günde hazır bulundurmaktı</Text><BeginOffset>3817</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>3856</BeginOffset><EndOffset>3860</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bize göre amaç daha çok et elde etmek değildi; eti istenen günde hazır bulundurmaktı</Text><BeginOffset>3770</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>av rastlantıya bağlıdır, ağıldaki hayvan ise bozulmayan bir erzaktır</Text><BeginOffset>3861</BeginOffset><EndOffset>3929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3902</BeginOffset><EndOffset>3905</EndOffset></Span></Conn>
    <Arg1><Span><Text>av rastlantıya bağlıdır</Text><BeginOffset>3861</BeginOffset><EndOffset>3884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağıldaki hayvan</Text><BeginOffset>3886</BeginOffset><EndOffset>3901</EndOffset></Span><Span><Text>bozulmayan bir erzaktır</Text><BeginOffset>3906</BeginOffset><EndOffset>3929</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>av rastlantıya bağlıdır, ağıldaki hayvan ise bozulmayan bir erzaktır</Text><BeginOffset>3861</BeginOffset><EndOffset>3929</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kemiklerin ortak kullanılan büyük yapının çevresinde yığılması, kesimlerin toplu şölenlere denk getirildiğini düşündürmektedir</Text><BeginOffset>3931</BeginOffset><EndOffset>4057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Kemiklerin ortak kullanılan büyük yapının çevresinde yığılması, kesimlerin toplu şölenlere denk getirildiğini düşündürmektedir</Text><BeginOffset>3931</BeginOffset><EndOffset>4057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu varsayımın sınanabilmesi için diş minesinden kesim mevsiminin belirlenmesi gerekmektedir</Text><BeginOffset>4059</BeginOffset><EndOffset>4150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>4087</BeginOffset><EndOffset>4091</EndOffset></Span></Conn>
    <Arg1><Span><Text>diş minesinden kesim mevsiminin belirlenmesi gerekmektedir</Text><BeginOffset>4092</BeginOffset><EndOffset>4150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu varsayımın sınanabilmesi</Text><BeginOffset>4059</BeginOffset><EndOffset>4086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="research" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu varsayımın sınanabilmesi için diş minesinden kesim mevsiminin belirlenmesi gerekmektedir</Text><BeginOffset>4059</BeginOffset><EndOffset>4150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Söz konusu ölçümler sürmektedir</Text><BeginOffset>4152</BeginOffset><EndOffset>4183</EndOffset></Span></Arg2>
  </Relation>
</Document>
