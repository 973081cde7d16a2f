<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sevgili dinleyiciler, bu sabah Bakırcılar Arastası'nda, Nurettin Usta'nın dükkânındayız</Text><BeginOffset>34</BeginOffset><EndOffset>121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam, kaç yıl oldu bu ocağın başına geçeli</Text><BeginOffset>123</BeginOffset><EndOffset>166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kaç</Text><BeginOffset>130</BeginOffset><EndOffset>133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Valla, dur bakayım, altmış bir mi, altmış iki mi, öyle bir şey</Text><BeginOffset>168</BeginOffset><EndOffset>230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam, kaç yıl oldu bu ocağın başına geçeli</Text><BeginOffset>123</BeginOffset><EndOffset>166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Valla, dur bakayım, altmış bir mi, altmış iki mi, öyle bir şey</Text><BeginOffset>168</BeginOffset><EndOffset>230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlkokulu bitirince babam kolumdan tutup buraya getirdi</Text><BeginOffset>232</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bitirince</Text><BeginOffset>241</BeginOffset><EndOffset>250</EndOffset></Span></Conn>
    <Arg1><Span><Text>babam kolumdan tutup buraya getirdi</Text><BeginOffset>251</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlkokulu bitirince</Text><BeginOffset>232</BeginOffset><EndOffset>250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>266</BeginOffset><EndOffset>271</EndOffset></Span></Conn>
    <Arg1><Span><Text>buraya getirdi</Text><BeginOffset>272</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolumdan tutup</Text><BeginOffset>257</BeginOffset><EndOffset>271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>292</BeginOffset><EndOffset>299</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlkokulu bitirince babam kolumdan tutup buraya getirdi</Text><BeginOffset>232</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>288</BeginOffset><EndOffset>291</EndOffset></Span><Span><Text>okumak istiyordum</Text><BeginOffset>300</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>318</BeginOffset><EndOffset>321</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben aslında okumak istiyordum</Text><BeginOffset>288</BeginOffset><EndOffset>317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde yedi boğaz vardı</Text><BeginOffset>322</BeginOffset><EndOffset>343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama evde yedi boğaz vardı</Text><BeginOffset>318</BeginOffset><EndOffset>343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustama teslim etti, arkasına bakmadan gitti</Text><BeginOffset>345</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ustama teslim etti</Text><BeginOffset>345</BeginOffset><EndOffset>363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasına bakmadan gitti</Text><BeginOffset>365</BeginOffset><EndOffset>388</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>374</BeginOffset><EndOffset>382</EndOffset></Span></Conn>
    <Arg1><Span><Text>gitti</Text><BeginOffset>383</BeginOffset><EndOffset>388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasına bakmadan</Text><BeginOffset>365</BeginOffset><EndOffset>382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ustama teslim etti, arkasına bakmadan gitti</Text><BeginOffset>345</BeginOffset><EndOffset>388</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ustam da, Allah rahmet eylesin, Kirkor Usta diye bir adamdı</Text><BeginOffset>390</BeginOffset><EndOffset>449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ustam da, Allah rahmet eylesin, Kirkor Usta diye bir adamdı</Text><BeginOffset>390</BeginOffset><EndOffset>449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az konuşurdu</Text><BeginOffset>451</BeginOffset><EndOffset>463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Az konuşurdu</Text><BeginOffset>451</BeginOffset><EndOffset>463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki sene elime kalay vermedi, yalnızca kap ovdurdu</Text><BeginOffset>465</BeginOffset><EndOffset>515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yalnızca</Text><BeginOffset>495</BeginOffset><EndOffset>503</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki sene elime kalay vermedi</Text><BeginOffset>465</BeginOffset><EndOffset>493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kap ovdurdu</Text><BeginOffset>504</BeginOffset><EndOffset>515</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>yalnızca kap ovdurdu</Text><BeginOffset>495</BeginOffset><EndOffset>515</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şöyle, kazanın içine kumu dökersin, sonra içine girersin, duvara tutunarak bir sağa bir sola dönersin</Text><BeginOffset>517</BeginOffset><EndOffset>618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>553</BeginOffset><EndOffset>558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şöyle, kazanın içine kumu dökersin</Text><BeginOffset>517</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içine girersin</Text><BeginOffset>559</BeginOffset><EndOffset>573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>sonra içine girersin</Text><BeginOffset>553</BeginOffset><EndOffset>573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvara tutunarak bir sağa bir sola dönersin</Text><BeginOffset>575</BeginOffset><EndOffset>618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutunarak</Text><BeginOffset>582</BeginOffset><EndOffset>591</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sağa bir sola dönersin</Text><BeginOffset>592</BeginOffset><EndOffset>618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duvara tutunarak</Text><BeginOffset>575</BeginOffset><EndOffset>591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Şöyle, kazanın içine kumu dökersin, sonra içine girersin, duvara tutunarak bir sağa bir sola dönersin</Text><BeginOffset>517</BeginOffset><EndOffset>618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam eve giderken belim hâlâ kendi kendine dönerdi yani</Text><BeginOffset>620</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>630</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>belim hâlâ kendi kendine dönerdi yani</Text><BeginOffset>639</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşam eve giderken</Text><BeginOffset>620</BeginOffset><EndOffset>638</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Akşam eve giderken belim hâlâ kendi kendine dönerdi yani</Text><BeginOffset>620</BeginOffset><EndOffset>676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıllarda iş çoktu herhalde</Text><BeginOffset>678</BeginOffset><EndOffset>706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>O yıllarda iş çoktu herhalde</Text><BeginOffset>678</BeginOffset><EndOffset>706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ooo, çok ne demek</Text><BeginOffset>708</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ooo, çok ne demek</Text><BeginOffset>708</BeginOffset><EndOffset>725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sokakta on dokuz dükkândık ve hiçbirimiz yetişemezdik</Text><BeginOffset>727</BeginOffset><EndOffset>783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>757</BeginOffset><EndOffset>759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sokakta on dokuz dükkândık</Text><BeginOffset>727</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbirimiz yetişemezdik</Text><BeginOffset>760</BeginOffset><EndOffset>783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve hiçbirimiz yetişemezdik</Text><BeginOffset>757</BeginOffset><EndOffset>783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ramazan yaklaştığı zaman kaplar tavana kadar yığılırdı</Text><BeginOffset>785</BeginOffset><EndOffset>839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>804</BeginOffset><EndOffset>809</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaplar tavana kadar yığılırdı</Text><BeginOffset>810</BeginOffset><EndOffset>839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ramazan yaklaştığı</Text><BeginOffset>785</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>847</BeginOffset><EndOffset>849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ramazan yaklaştığı zaman kaplar tavana kadar yığılırdı</Text><BeginOffset>785</BeginOffset><EndOffset>839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazın</Text><BeginOffset>841</BeginOffset><EndOffset>846</EndOffset></Span><Span><Text>eşeğe körüğü yükler, köylere çıkardık</Text><BeginOffset>850</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yazın da eşeğe körüğü yükler, köylere çıkardık</Text><BeginOffset>841</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüde para olmadığından buğday alırdık, peynir alırdık</Text><BeginOffset>889</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olmadığından</Text><BeginOffset>902</BeginOffset><EndOffset>914</EndOffset></Span></Conn>
    <Arg1><Span><Text>buğday alırdık, peynir alırdık</Text><BeginOffset>915</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köylüde para olmadığından</Text><BeginOffset>889</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>947</BeginOffset><EndOffset>952</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sokakta on dokuz dükkândık ve hiçbirimiz yetişemezdik. Ramazan yaklaştığı zaman kaplar tavana kadar yığılırdı. Yazın da eşeğe körüğü yükler, köylere çıkardık. Köylüde para olmadığından buğday alırdık, peynir alırdık</Text><BeginOffset>727</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işte alüminyum çıktı</Text><BeginOffset>953</BeginOffset><EndOffset>973</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>975</BeginOffset><EndOffset>983</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra işte alüminyum çıktı</Text><BeginOffset>947</BeginOffset><EndOffset>973</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çelik geldi</Text><BeginOffset>984</BeginOffset><EndOffset>995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sonra işte alüminyum çıktı, ardından çelik geldi</Text><BeginOffset>947</BeginOffset><EndOffset>995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Millet ninesinin bakırını verip yerine naylon leğen aldı, düşünebiliyor musun</Text><BeginOffset>997</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>verip</Text><BeginOffset>1023</BeginOffset><EndOffset>1028</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerine naylon leğen aldı, düşünebiliyor musun</Text><BeginOffset>1029</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ninesinin bakırını verip</Text><BeginOffset>1004</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Millet ninesinin bakırını verip yerine naylon leğen aldı, düşünebiliyor musun</Text><BeginOffset>997</BeginOffset><EndOffset>1074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşular birer birer kapattı</Text><BeginOffset>1076</BeginOffset><EndOffset>1104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Komşular birer birer kapattı</Text><BeginOffset>1076</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi Almanya'ya gitti, kimi ise belediyeye odacı girdi</Text><BeginOffset>1106</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1134</BeginOffset><EndOffset>1137</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimi Almanya'ya gitti</Text><BeginOffset>1106</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimi</Text><BeginOffset>1129</BeginOffset><EndOffset>1133</EndOffset></Span><Span><Text>belediyeye odacı girdi</Text><BeginOffset>1138</BeginOffset><EndOffset>1160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kimi Almanya'ya gitti, kimi ise belediyeye odacı girdi</Text><BeginOffset>1106</BeginOffset><EndOffset>1160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz neden kapatmadınız</Text><BeginOffset>1162</BeginOffset><EndOffset>1184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1166</BeginOffset><EndOffset>1171</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eee, başka iş bilmiyorum ki</Text><BeginOffset>1186</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz neden kapatmadınız</Text><BeginOffset>1162</BeginOffset><EndOffset>1184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gerçi</Text><BeginOffset>1235</BeginOffset><EndOffset>1240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eee, başka iş bilmiyorum ki</Text><BeginOffset>1186</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ara niyetlendim</Text><BeginOffset>1215</BeginOffset><EndOffset>1234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir ara niyetlendim gerçi</Text><BeginOffset>1215</BeginOffset><EndOffset>1240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayınbirader bir fabrikada bekçilik ayarladı, gittim, on gün dayanabildim</Text><BeginOffset>1242</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kayınbirader bir fabrikada bekçilik ayarladı</Text><BeginOffset>1242</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gittim</Text><BeginOffset>1288</BeginOffset><EndOffset>1294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>gittim</Text><BeginOffset>1288</BeginOffset><EndOffset>1294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on gün dayanabildim</Text><BeginOffset>1296</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>on gün dayanabildim</Text><BeginOffset>1296</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün gece kulübede oturuyorsun, elin boş duruyor</Text><BeginOffset>1317</BeginOffset><EndOffset>1366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bütün gece kulübede oturuyorsun</Text><BeginOffset>1317</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elin boş duruyor</Text><BeginOffset>1350</BeginOffset><EndOffset>1366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bütün gece kulübede oturuyorsun, elin boş duruyor</Text><BeginOffset>1317</BeginOffset><EndOffset>1366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim, burada çürümektense dükkânda aç otururum</Text><BeginOffset>1368</BeginOffset><EndOffset>1415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>çürümektense</Text><BeginOffset>1382</BeginOffset><EndOffset>1394</EndOffset></Span></Conn>
    <Arg1><Span><Text>dükkânda aç otururum</Text><BeginOffset>1395</BeginOffset><EndOffset>1415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedim, burada çürümektense</Text><BeginOffset>1368</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Dedim, burada çürümektense dükkânda aç otururum</Text><BeginOffset>1368</BeginOffset><EndOffset>1415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hanım çok kızdı tabii</Text><BeginOffset>1417</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>1440</BeginOffset><EndOffset>1445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hanım çok kızdı tabii</Text><BeginOffset>1417</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ay benimle konuşmadı</Text><BeginOffset>1446</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hanım çok kızdı tabii, hatta bir ay benimle konuşmadı</Text><BeginOffset>1417</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı kadın</Text><BeginOffset>1472</BeginOffset><EndOffset>1486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1488</BeginOffset><EndOffset>1493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haklıydı kadın</Text><BeginOffset>1472</BeginOffset><EndOffset>1486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>orada sigorta vardı</Text><BeginOffset>1494</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haklıydı kadın, çünkü orada sigorta vardı</Text><BeginOffset>1472</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşiniz sonradan affetti mi bari</Text><BeginOffset>1515</BeginOffset><EndOffset>1546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>1539</BeginOffset><EndOffset>1541</EndOffset></Span></Conn>
    <Arg1><Span><Text>O fabrika iki sene sonra battı, öyle affetti</Text><BeginOffset>1548</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşiniz sonradan affetti mi bari</Text><BeginOffset>1515</BeginOffset><EndOffset>1546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1594</BeginOffset><EndOffset>1597</EndOffset></Span></Conn>
    <Arg1><Span><Text>O fabrika iki sene sonra battı, öyle affetti</Text><BeginOffset>1548</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>lafını hâlâ eder</Text><BeginOffset>1598</BeginOffset><EndOffset>1614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama lafını hâlâ eder</Text><BeginOffset>1594</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu elinizdeki tencereye ne yapacaksınız şimdi</Text><BeginOffset>1616</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1640</BeginOffset><EndOffset>1642</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu ısıtacağım ve nişadırını atacağım</Text><BeginOffset>1663</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu elinizdeki tencereye ne yapacaksınız şimdi</Text><BeginOffset>1616</BeginOffset><EndOffset>1661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1679</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu ısıtacağım</Text><BeginOffset>1663</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nişadırını atacağım</Text><BeginOffset>1682</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu ısıtacağım ve nişadırını atacağım</Text><BeginOffset>1663</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz geri dur kızım, yoksa duman genzini yakar</Text><BeginOffset>1703</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>1725</BeginOffset><EndOffset>1730</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biraz geri dur kızım</Text><BeginOffset>1703</BeginOffset><EndOffset>1723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>duman genzini yakar</Text><BeginOffset>1731</BeginOffset><EndOffset>1750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Biraz geri dur kızım, yoksa duman genzini yakar</Text><BeginOffset>1703</BeginOffset><EndOffset>1750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bak, kalay bakıra değer değmez eriyor, gördün mü</Text><BeginOffset>1752</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>değer değmez</Text><BeginOffset>1770</BeginOffset><EndOffset>1782</EndOffset></Span></Conn>
    <Arg1><Span><Text>eriyor, gördün mü</Text><BeginOffset>1783</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakıra değer değmez</Text><BeginOffset>1763</BeginOffset><EndOffset>1782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bak, kalay bakıra değer değmez eriyor, gördün mü</Text><BeginOffset>1752</BeginOffset><EndOffset>1800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pamukla hemen yayacaksın</Text><BeginOffset>1802</BeginOffset><EndOffset>1826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Pamukla hemen yayacaksın</Text><BeginOffset>1802</BeginOffset><EndOffset>1826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateş az olursa tutmaz, çok olursa sararır</Text><BeginOffset>1828</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>1836</BeginOffset><EndOffset>1842</EndOffset></Span></Conn>
    <Arg1><Span><Text>tutmaz</Text><BeginOffset>1843</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateş az olursa</Text><BeginOffset>1828</BeginOffset><EndOffset>1842</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ateş az olursa tutmaz</Text><BeginOffset>1828</BeginOffset><EndOffset>1849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok olursa sararır</Text><BeginOffset>1851</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olursa</Text><BeginOffset>1855</BeginOffset><EndOffset>1861</EndOffset></Span></Conn>
    <Arg1><Span><Text>sararır</Text><BeginOffset>1862</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok olursa</Text><BeginOffset>1851</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Ateş az olursa tutmaz, çok olursa sararır</Text><BeginOffset>1828</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun derecesi merecesi yok, rengine bakarak anlıyorsun</Text><BeginOffset>1871</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunun derecesi merecesi yok</Text><BeginOffset>1871</BeginOffset><EndOffset>1898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rengine bakarak anlıyorsun</Text><BeginOffset>1900</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>1908</BeginOffset><EndOffset>1915</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlıyorsun</Text><BeginOffset>1916</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rengine bakarak</Text><BeginOffset>1900</BeginOffset><EndOffset>1915</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Bunun derecesi merecesi yok, rengine bakarak anlıyorsun</Text><BeginOffset>1871</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen bir mühendis geldi, öğrenmek için üç gün video çekti. Her şeyi yazdığı halde bir sahanı beceremedi çocuk</Text><BeginOffset>1928</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Geçen bir mühendis geldi</Text><BeginOffset>1928</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrenmek için üç gün video çekti</Text><BeginOffset>1954</BeginOffset><EndOffset>1986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1963</BeginOffset><EndOffset>1967</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç gün video çekti</Text><BeginOffset>1968</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğrenmek</Text><BeginOffset>1954</BeginOffset><EndOffset>1962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>öğrenmek için üç gün video çekti</Text><BeginOffset>1954</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi yazdığı halde bir sahanı beceremedi çocuk</Text><BeginOffset>1988</BeginOffset><EndOffset>2038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2005</BeginOffset><EndOffset>2010</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir sahanı beceremedi çocuk</Text><BeginOffset>2011</BeginOffset><EndOffset>2038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şeyi yazdığı</Text><BeginOffset>1988</BeginOffset><EndOffset>2004</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her şeyi yazdığı halde bir sahanı beceremedi çocuk</Text><BeginOffset>1988</BeginOffset><EndOffset>2038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakır yeniden moda oldu diyorlar</Text><BeginOffset>2040</BeginOffset><EndOffset>2072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bakır yeniden moda oldu diyorlar</Text><BeginOffset>2040</BeginOffset><EndOffset>2072</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oldu, oldu da, süs olarak oldu</Text><BeginOffset>2074</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Oldu, oldu da, süs olarak oldu</Text><BeginOffset>2074</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alıyorlar, rafa koyuyorlar</Text><BeginOffset>2106</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Alıyorlar</Text><BeginOffset>2106</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rafa koyuyorlar</Text><BeginOffset>2117</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Alıyorlar, rafa koyuyorlar</Text><BeginOffset>2106</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde yemek pişmedikçe kalayı aşınmaz ki onun</Text><BeginOffset>2134</BeginOffset><EndOffset>2180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>pişmedikçe</Text><BeginOffset>2147</BeginOffset><EndOffset>2157</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalayı aşınmaz ki onun</Text><BeginOffset>2158</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde yemek pişmedikçe</Text><BeginOffset>2134</BeginOffset><EndOffset>2157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>2182</BeginOffset><EndOffset>2190</EndOffset></Span></Conn>
    <Arg1><Span><Text>İçinde yemek pişmedikçe kalayı aşınmaz ki onun</Text><BeginOffset>2134</BeginOffset><EndOffset>2180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana pek faydası yok</Text><BeginOffset>2191</BeginOffset><EndOffset>2211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>O yüzden bana pek faydası yok</Text><BeginOffset>2182</BeginOffset><EndOffset>2211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni birkaç lokanta, bir de aşureciler ayakta tutuyor</Text><BeginOffset>2213</BeginOffset><EndOffset>2266</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>O yüzden bana pek faydası yok. Beni birkaç lokanta, bir de aşureciler ayakta tutuyor</Text><BeginOffset>2182</BeginOffset><EndOffset>2266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şikâyetçi değilim</Text><BeginOffset>2268</BeginOffset><EndOffset>2285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Şikâyetçi değilim</Text><BeginOffset>2268</BeginOffset><EndOffset>2285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç çocuğu bu ocakla okuttum ve üçünü de evlendirdim</Text><BeginOffset>2287</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2315</BeginOffset><EndOffset>2317</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç çocuğu bu ocakla okuttum</Text><BeginOffset>2287</BeginOffset><EndOffset>2314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üçünü de evlendirdim</Text><BeginOffset>2318</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>2340</BeginOffset><EndOffset>2346</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şikâyetçi değilim, üç çocuğu bu ocakla okuttum ve üçünü de evlendirdim</Text><BeginOffset>2268</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çırak yetiştiremedim</Text><BeginOffset>2347</BeginOffset><EndOffset>2371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yalnız bir çırak yetiştiremedim</Text><BeginOffset>2340</BeginOffset><EndOffset>2371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona yanıyorum</Text><BeginOffset>2373</BeginOffset><EndOffset>2386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız bir çırak yetiştiremedim, ona yanıyorum</Text><BeginOffset>2340</BeginOffset><EndOffset>2386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neyse, çayın soğudu senin</Text><BeginOffset>2388</BeginOffset><EndOffset>2413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neyse, çayın soğudu senin</Text><BeginOffset>2388</BeginOffset><EndOffset>2413</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçerim ustam, sağ olun</Text><BeginOffset>2415</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İçerim ustam, sağ olun</Text><BeginOffset>2415</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının üstünde asılı duran şu büyük sininin bir hikâyesi var mı</Text><BeginOffset>2439</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2501</BeginOffset><EndOffset>2503</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ha, o mu, o emanet. Yetmiş dokuzun sonbaharında, demiryolunda çalışan uzun boylu bir adamın bıraktığı bir sini o</Text><BeginOffset>2505</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının üstünde asılı duran şu büyük sininin bir hikâyesi var mı</Text><BeginOffset>2439</BeginOffset><EndOffset>2503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ha, o mu, o emanet</Text><BeginOffset>2505</BeginOffset><EndOffset>2523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetmiş dokuzun sonbaharında, demiryolunda çalışan uzun boylu bir adamın bıraktığı bir sini o</Text><BeginOffset>2525</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yetmiş dokuzun sonbaharında, demiryolunda çalışan uzun boylu bir adamın bıraktığı bir sini o</Text><BeginOffset>2525</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kenarında eski yazıyla bir kadın ismi, bir de tarih var</Text><BeginOffset>2619</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yetmiş dokuzun sonbaharında, demiryolunda çalışan uzun boylu bir adamın bıraktığı bir sini o. Kenarında eski yazıyla bir kadın ismi, bir de tarih var</Text><BeginOffset>2525</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam cumaya alırım dedi, parasını da peşin verdi</Text><BeginOffset>2676</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Adam cumaya alırım dedi, parasını da peşin verdi</Text><BeginOffset>2676</BeginOffset><EndOffset>2724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O cuma bu cuma, ne gelen var ne giden</Text><BeginOffset>2726</BeginOffset><EndOffset>2763</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>O cuma bu cuma, ne gelen var ne giden</Text><BeginOffset>2726</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstasyona, muhtara, şeye, karakola kadar sormadığım yer kalmadı</Text><BeginOffset>2765</BeginOffset><EndOffset>2828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İstasyona, muhtara, şeye, karakola kadar sormadığım yer kalmadı</Text><BeginOffset>2765</BeginOffset><EndOffset>2828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tayini çıkmış diyen oldu, hastalanmış diyen oldu</Text><BeginOffset>2830</BeginOffset><EndOffset>2878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tayini çıkmış diyen oldu</Text><BeginOffset>2830</BeginOffset><EndOffset>2854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalanmış diyen oldu</Text><BeginOffset>2856</BeginOffset><EndOffset>2878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tayini çıkmış diyen oldu, hastalanmış diyen oldu</Text><BeginOffset>2830</BeginOffset><EndOffset>2878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Antikacının biri kaç kere kapıma geldi bunun için, bir araba parası teklif etti</Text><BeginOffset>2880</BeginOffset><EndOffset>2959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Antikacının biri kaç kere kapıma geldi bunun için, bir araba parası teklif etti</Text><BeginOffset>2880</BeginOffset><EndOffset>2959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim olmayan malı ben nasıl satayım</Text><BeginOffset>2961</BeginOffset><EndOffset>2997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Benim olmayan malı ben nasıl satayım</Text><BeginOffset>2961</BeginOffset><EndOffset>2997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bahar bir güzel parlatıyorum, yerine asıyorum</Text><BeginOffset>2999</BeginOffset><EndOffset>3048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her bahar bir güzel parlatıyorum, yerine asıyorum</Text><BeginOffset>2999</BeginOffset><EndOffset>3048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin bu radyoyu uzaklardan da dinleyen oluyormuş</Text><BeginOffset>3050</BeginOffset><EndOffset>3099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Sizin bu radyoyu uzaklardan da dinleyen oluyormuş</Text><BeginOffset>3050</BeginOffset><EndOffset>3099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki oğlu, torunu falan duyar</Text><BeginOffset>3101</BeginOffset><EndOffset>3131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>Belki oğlu, torunu falan duyar</Text><BeginOffset>3101</BeginOffset><EndOffset>3131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz buradan duyurmuş olalım</Text><BeginOffset>3133</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz buradan duyurmuş olalım</Text><BeginOffset>3133</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arastanın cami tarafındaki girişinde, soldan üçüncü dükkânda kırk küsur yıldır sahibini bekleyen bir sini var sevgili dinleyiciler</Text><BeginOffset>3162</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arastanın cami tarafındaki girişinde, soldan üçüncü dükkânda kırk küsur yıldır sahibini bekleyen bir sini var sevgili dinleyiciler</Text><BeginOffset>3162</BeginOffset><EndOffset>3292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dükkân pazar hariç her gün sabah yediden ikindiye kadar açık</Text><BeginOffset>3294</BeginOffset><EndOffset>3354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dükkân pazar hariç her gün sabah yediden ikindiye kadar açık</Text><BeginOffset>3294</BeginOffset><EndOffset>3354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısa bir türkü arası veriyoruz ve ardından çarşının öbür ucundaki yorgancılara geçiyoruz</Text><BeginOffset>3356</BeginOffset><EndOffset>3444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3387</BeginOffset><EndOffset>3389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısa bir türkü arası veriyoruz</Text><BeginOffset>3356</BeginOffset><EndOffset>3386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından çarşının öbür ucundaki yorgancılara geçiyoruz</Text><BeginOffset>3390</BeginOffset><EndOffset>3444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>3390</BeginOffset><EndOffset>3398</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kısa bir türkü arası veriyoruz</Text><BeginOffset>3356</BeginOffset><EndOffset>3386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>3387</BeginOffset><EndOffset>3389</EndOffset></Span><Span><Text>çarşının öbür ucundaki yorgancılara geçiyoruz</Text><BeginOffset>3399</BeginOffset><EndOffset>3444</EndOffset></Span></Arg2>
  </Relation>
</Document>
