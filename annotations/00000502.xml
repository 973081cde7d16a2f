<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Horlama, bizde derin uykunun işareti sayılır</Text><BeginOffset>30</BeginOffset><EndOffset>74</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başını yastığa koyar koymaz horlamaya başlayanlara imrenir, "Ne gamsız adam" deriz</Text><BeginOffset>76</BeginOffset><EndOffset>158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>koyar koymaz</Text><BeginOffset>91</BeginOffset><EndOffset>103</EndOffset></Span></Conn>
    <Arg1><Span><Text>horlamaya başlayanlara imrenir</Text><BeginOffset>104</BeginOffset><EndOffset>134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başını yastığa koyar koymaz</Text><BeginOffset>76</BeginOffset><EndOffset>103</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Başını yastığa koyar koymaz horlamaya başlayanlara imrenir</Text><BeginOffset>76</BeginOffset><EndOffset>134</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne gamsız adam" deriz</Text><BeginOffset>137</BeginOffset><EndOffset>158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>160</BeginOffset><EndOffset>164</EndOffset></Span></Conn>
    <Arg1><Span><Text>Horlama, bizde derin uykunun işareti sayılır. Başını yastığa koyar koymaz horlamaya başlayanlara imrenir, "Ne gamsız adam" deriz</Text><BeginOffset>30</BeginOffset><EndOffset>158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gürültü, çoğu zaman nefes almakta zorlanan bir bedenden gelir</Text><BeginOffset>165</BeginOffset><EndOffset>228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>230</BeginOffset><EndOffset>235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oysa o gürültü, çoğu zaman nefes almakta zorlanan bir bedenden gelir</Text><BeginOffset>160</BeginOffset><EndOffset>228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı insanlar bütün geceyi, farkına bile varmadan, boğulmamak için uğraşarak geçirir</Text><BeginOffset>236</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>varmadan</Text><BeginOffset>277</BeginOffset><EndOffset>285</EndOffset></Span></Conn>
    <Arg1><Span><Text>boğulmamak için uğraşarak geçirir</Text><BeginOffset>287</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farkına bile varmadan</Text><BeginOffset>264</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>298</BeginOffset><EndOffset>302</EndOffset></Span></Conn>
    <Arg1><Span><Text>uğraşarak</Text><BeginOffset>303</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boğulmamak</Text><BeginOffset>287</BeginOffset><EndOffset>297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>uğraşarak</Text><BeginOffset>303</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirir</Text><BeginOffset>313</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boğulmamak için uğraşarak</Text><BeginOffset>287</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta bazı insanlar bütün geceyi, farkına bile varmadan, boğulmamak için uğraşarak geçirir</Text><BeginOffset>230</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki uyurken boğazımızda ne oluyor</Text><BeginOffset>322</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>327</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>boğazımızda ne oluyor</Text><BeginOffset>335</BeginOffset><EndOffset>356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uyurken</Text><BeginOffset>327</BeginOffset><EndOffset>334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>347</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uykuya daldığımızda kaslarımız gevşer ve dil kökü geriye doğru kayar</Text><BeginOffset>358</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki uyurken boğazımızda ne oluyor</Text><BeginOffset>322</BeginOffset><EndOffset>356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>daldığımızda</Text><BeginOffset>365</BeginOffset><EndOffset>377</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaslarımız gevşer ve dil kökü geriye doğru kayar</Text><BeginOffset>378</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykuya daldığımızda</Text><BeginOffset>358</BeginOffset><EndOffset>377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>396</BeginOffset><EndOffset>398</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaslarımız gevşer</Text><BeginOffset>378</BeginOffset><EndOffset>395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dil kökü geriye doğru kayar</Text><BeginOffset>399</BeginOffset><EndOffset>426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Uykuya daldığımızda kaslarımız gevşer ve dil kökü geriye doğru kayar</Text><BeginOffset>358</BeginOffset><EndOffset>426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava yolu daraldıkça içinden geçen hava hızlanır, yumuşak damağı bayrak gibi titretir</Text><BeginOffset>428</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>daraldıkça</Text><BeginOffset>438</BeginOffset><EndOffset>448</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinden geçen hava hızlanır</Text><BeginOffset>449</BeginOffset><EndOffset>476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava yolu daraldıkça</Text><BeginOffset>428</BeginOffset><EndOffset>448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>içinden geçen hava hızlanır</Text><BeginOffset>449</BeginOffset><EndOffset>476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yumuşak damağı bayrak gibi titretir</Text><BeginOffset>478</BeginOffset><EndOffset>513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hava yolu daraldıkça içinden geçen hava hızlanır, yumuşak damağı bayrak gibi titretir</Text><BeginOffset>428</BeginOffset><EndOffset>513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duyduğumuz ses budur</Text><BeginOffset>515</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Duyduğumuz ses budur</Text><BeginOffset>515</BeginOffset><EndOffset>535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol büsbütün kapanırsa ses de kesilir</Text><BeginOffset>537</BeginOffset><EndOffset>574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kapanırsa</Text><BeginOffset>550</BeginOffset><EndOffset>559</EndOffset></Span></Conn>
    <Arg1><Span><Text>ses de kesilir</Text><BeginOffset>560</BeginOffset><EndOffset>574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yol büsbütün kapanırsa</Text><BeginOffset>537</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yol büsbütün kapanırsa ses de kesilir</Text><BeginOffset>537</BeginOffset><EndOffset>574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hekimler on saniyeyi aşan bu sessizliklere apne diyor</Text><BeginOffset>576</BeginOffset><EndOffset>629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Hekimler on saniyeyi aşan bu sessizliklere apne diyor</Text><BeginOffset>576</BeginOffset><EndOffset>629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kandaki oksijen düşünce beyin alarm verir ve kişiyi birkaç saniyeliğine uyandırır</Text><BeginOffset>631</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>düşünce</Text><BeginOffset>647</BeginOffset><EndOffset>654</EndOffset></Span></Conn>
    <Arg1><Span><Text>beyin alarm verir ve kişiyi birkaç saniyeliğine uyandırır</Text><BeginOffset>655</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kandaki oksijen düşünce</Text><BeginOffset>631</BeginOffset><EndOffset>654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>673</BeginOffset><EndOffset>675</EndOffset></Span></Conn>
    <Arg1><Span><Text>beyin alarm verir</Text><BeginOffset>655</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kişiyi birkaç saniyeliğine uyandırır</Text><BeginOffset>676</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>714</BeginOffset><EndOffset>721</EndOffset></Span></Conn>
    <Arg1><Span><Text>beyin alarm verir ve kişiyi birkaç saniyeliğine uyandırır</Text><BeginOffset>655</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaslar toparlanır, soluk geri gelir</Text><BeginOffset>722</BeginOffset><EndOffset>757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Böylece kaslar toparlanır</Text><BeginOffset>714</BeginOffset><EndOffset>739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soluk geri gelir</Text><BeginOffset>741</BeginOffset><EndOffset>757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>759</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böylece kaslar toparlanır, soluk geri gelir</Text><BeginOffset>714</BeginOffset><EndOffset>757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şey baştan başlar</Text><BeginOffset>765</BeginOffset><EndOffset>786</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Sonra her şey baştan başlar</Text><BeginOffset>759</BeginOffset><EndOffset>786</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağır vakalarda bu döngü saatte otuzdan fazla tekrarlanıyor</Text><BeginOffset>788</BeginOffset><EndOffset>846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ağır vakalarda bu döngü saatte otuzdan fazla tekrarlanıyor</Text><BeginOffset>788</BeginOffset><EndOffset>846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyanmalar o kadar kısa sürüyor ki sabah hiçbiri hatırlanmıyor</Text><BeginOffset>848</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>879</BeginOffset><EndOffset>881</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uyanmalar o kadar kısa sürüyor</Text><BeginOffset>848</BeginOffset><EndOffset>878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah hiçbiri hatırlanmıyor</Text><BeginOffset>882</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Uyanmalar o kadar kısa sürüyor ki sabah hiçbiri hatırlanmıyor</Text><BeginOffset>848</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasta sekiz saat yattığı halde yorgun kalkıyor ve suçu yaşına, işine, yastığına atıyor</Text><BeginOffset>911</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>936</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>yorgun kalkıyor</Text><BeginOffset>942</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekiz saat yattığı</Text><BeginOffset>917</BeginOffset><EndOffset>935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>958</BeginOffset><EndOffset>960</EndOffset></Span></Conn>
    <Arg1><Span><Text>yorgun kalkıyor</Text><BeginOffset>942</BeginOffset><EndOffset>957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suçu yaşına, işine, yastığına atıyor</Text><BeginOffset>961</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1010</BeginOffset><EndOffset>1012</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasta sekiz saat yattığı halde yorgun kalkıyor ve suçu yaşına, işine, yastığına atıyor</Text><BeginOffset>911</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gün içinde</Text><BeginOffset>999</BeginOffset><EndOffset>1009</EndOffset></Span><Span><Text>olmadık yerlerde içi geçiyor</Text><BeginOffset>1013</BeginOffset><EndOffset>1041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1043</BeginOffset><EndOffset>1049</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gün içinde de olmadık yerlerde içi geçiyor</Text><BeginOffset>999</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırmızı ışıkta beklerken uyuyakalanlar var</Text><BeginOffset>1050</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>1065</BeginOffset><EndOffset>1074</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyuyakalanlar var</Text><BeginOffset>1075</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesela kırmızı ışıkta beklerken</Text><BeginOffset>1043</BeginOffset><EndOffset>1074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1094</BeginOffset><EndOffset>1101</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hasta sekiz saat yattığı halde yorgun kalkıyor ve suçu yaşına, işine, yastığına atıyor. Gün içinde de olmadık yerlerde içi geçiyor</Text><BeginOffset>911</BeginOffset><EndOffset>1041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesele yorgunlukla bitmiyor</Text><BeginOffset>1102</BeginOffset><EndOffset>1129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üstelik mesele yorgunlukla bitmiyor</Text><BeginOffset>1094</BeginOffset><EndOffset>1129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her nefes durmasında kalp zorlandığından zamanla tansiyon yükseliyor ve ritim bozuklukları ortaya çıkabiliyor</Text><BeginOffset>1131</BeginOffset><EndOffset>1240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zorlandığından</Text><BeginOffset>1157</BeginOffset><EndOffset>1171</EndOffset></Span></Conn>
    <Arg1><Span><Text>zamanla tansiyon yükseliyor ve ritim bozuklukları ortaya çıkabiliyor</Text><BeginOffset>1172</BeginOffset><EndOffset>1240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her nefes durmasında kalp zorlandığından</Text><BeginOffset>1131</BeginOffset><EndOffset>1171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1200</BeginOffset><EndOffset>1202</EndOffset></Span></Conn>
    <Arg1><Span><Text>zamanla tansiyon yükseliyor</Text><BeginOffset>1172</BeginOffset><EndOffset>1199</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ritim bozuklukları ortaya çıkabiliyor</Text><BeginOffset>1203</BeginOffset><EndOffset>1240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her nefes durmasında kalp zorlandığından zamanla tansiyon yükseliyor ve ritim bozuklukları ortaya çıkabiliyor</Text><BeginOffset>1131</BeginOffset><EndOffset>1240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Apne genellikle kilolu ve orta yaşlı erkeklerin hastalığı olarak bilinir</Text><BeginOffset>1242</BeginOffset><EndOffset>1314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>1316</BeginOffset><EndOffset>1321</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama çenesi küçük ya da bademcikleri iri olan zayıf insanlar da hastalanabilir</Text><BeginOffset>1359</BeginOffset><EndOffset>1436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fazla kilo en önemli risk etkenidir</Text><BeginOffset>1322</BeginOffset><EndOffset>1357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Apne genellikle kilolu ve orta yaşlı erkeklerin hastalığı olarak bilinir</Text><BeginOffset>1242</BeginOffset><EndOffset>1314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçi fazla kilo en önemli risk etkenidir</Text><BeginOffset>1316</BeginOffset><EndOffset>1357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1359</BeginOffset><EndOffset>1362</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçi fazla kilo en önemli risk etkenidir</Text><BeginOffset>1316</BeginOffset><EndOffset>1357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çenesi küçük ya da bademcikleri iri olan zayıf insanlar da hastalanabilir</Text><BeginOffset>1363</BeginOffset><EndOffset>1436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ama çenesi küçük ya da bademcikleri iri olan zayıf insanlar da hastalanabilir</Text><BeginOffset>1359</BeginOffset><EndOffset>1436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadınlarda tanı sık sık gecikir, çünkü belirtiler farklıdır</Text><BeginOffset>1438</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1471</BeginOffset><EndOffset>1476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadınlarda tanı sık sık gecikir</Text><BeginOffset>1438</BeginOffset><EndOffset>1469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belirtiler farklıdır</Text><BeginOffset>1477</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çünkü belirtiler farklıdır</Text><BeginOffset>1471</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erkekler hekime horlama yüzünden gelir, kadınlar ise daha çok baş ağrısından ve uykusuzluktan yakınır</Text><BeginOffset>1499</BeginOffset><EndOffset>1600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1548</BeginOffset><EndOffset>1551</EndOffset></Span></Conn>
    <Arg1><Span><Text>Erkekler hekime horlama yüzünden gelir</Text><BeginOffset>1499</BeginOffset><EndOffset>1537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kadınlar</Text><BeginOffset>1539</BeginOffset><EndOffset>1547</EndOffset></Span><Span><Text>daha çok baş ağrısından ve uykusuzluktan yakınır</Text><BeginOffset>1552</BeginOffset><EndOffset>1600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Erkekler hekime horlama yüzünden gelir, kadınlar ise daha çok baş ağrısından ve uykusuzluktan yakınır</Text><BeginOffset>1499</BeginOffset><EndOffset>1600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendinizden kuşkulanıyorsanız işe yanınızda yatan kişiyle konuşarak başlayın</Text><BeginOffset>1602</BeginOffset><EndOffset>1678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kuşkulanıyorsanız</Text><BeginOffset>1614</BeginOffset><EndOffset>1631</EndOffset></Span></Conn>
    <Arg1><Span><Text>işe yanınızda yatan kişiyle konuşarak başlayın</Text><BeginOffset>1632</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendinizden kuşkulanıyorsanız</Text><BeginOffset>1602</BeginOffset><EndOffset>1631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>konuşarak</Text><BeginOffset>1660</BeginOffset><EndOffset>1669</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlayın</Text><BeginOffset>1670</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işe yanınızda yatan kişiyle konuşarak</Text><BeginOffset>1632</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="IMPLICIT" inserted="ya da">
    <Conn/>
    <Arg1><Span><Text>Kendinizden kuşkulanıyorsanız işe yanınızda yatan kişiyle konuşarak başlayın</Text><BeginOffset>1602</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnız yaşıyorsanız telefonunuzu başucunuza koyup bir gecelik ses kaydı alabilirsiniz</Text><BeginOffset>1680</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaşıyorsanız</Text><BeginOffset>1687</BeginOffset><EndOffset>1699</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonunuzu başucunuza koyup bir gecelik ses kaydı alabilirsiniz</Text><BeginOffset>1700</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnız yaşıyorsanız</Text><BeginOffset>1680</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>koyup</Text><BeginOffset>1724</BeginOffset><EndOffset>1729</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir gecelik ses kaydı alabilirsiniz</Text><BeginOffset>1730</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonunuzu başucunuza koyup</Text><BeginOffset>1700</BeginOffset><EndOffset>1729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1767</BeginOffset><EndOffset>1772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnız yaşıyorsanız telefonunuzu başucunuza koyup bir gecelik ses kaydı alabilirsiniz</Text><BeginOffset>1680</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir kayıt uyku testinin yerini tutmaz</Text><BeginOffset>1773</BeginOffset><EndOffset>1813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ancak hiçbir kayıt uyku testinin yerini tutmaz</Text><BeginOffset>1767</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu test için laboratuvarda bir gece kalmanız gerekiyor</Text><BeginOffset>1815</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu test için laboratuvarda bir gece kalmanız gerekiyor</Text><BeginOffset>1815</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz uyurken cihazlar beyin dalgalarınızı izliyor ve solunumunuzu kaydediyor</Text><BeginOffset>1871</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uyurken</Text><BeginOffset>1875</BeginOffset><EndOffset>1882</EndOffset></Span></Conn>
    <Arg1><Span><Text>cihazlar beyin dalgalarınızı izliyor ve solunumunuzu kaydediyor</Text><BeginOffset>1883</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz uyurken</Text><BeginOffset>1871</BeginOffset><EndOffset>1882</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1920</BeginOffset><EndOffset>1922</EndOffset></Span></Conn>
    <Arg1><Span><Text>cihazlar beyin dalgalarınızı izliyor</Text><BeginOffset>1883</BeginOffset><EndOffset>1919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>solunumunuzu kaydediyor</Text><BeginOffset>1923</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siz uyurken cihazlar beyin dalgalarınızı izliyor ve solunumunuzu kaydediyor</Text><BeginOffset>1871</BeginOffset><EndOffset>1946</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşlem zahmetli görünse de can yakmıyor</Text><BeginOffset>1948</BeginOffset><EndOffset>1986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>görünse de</Text><BeginOffset>1963</BeginOffset><EndOffset>1973</EndOffset></Span></Conn>
    <Arg1><Span><Text>can yakmıyor</Text><BeginOffset>1974</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zahmetli görünse</Text><BeginOffset>1954</BeginOffset><EndOffset>1970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşlem zahmetli görünse de can yakmıyor</Text><BeginOffset>1948</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tedavi hastalığın derecesine göre değişiyor</Text><BeginOffset>1988</BeginOffset><EndOffset>2031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Tedavi hastalığın derecesine göre değişiyor</Text><BeginOffset>1988</BeginOffset><EndOffset>2031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hafif olgularda birkaç kilo vermek veya sırtüstü yatmak yerine yan dönmek yetebiliyor. İleri olgularda ise burundan basınçlı hava veren bir maske kullanılıyor</Text><BeginOffset>2033</BeginOffset><EndOffset>2191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2068</BeginOffset><EndOffset>2072</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hafif olgularda birkaç kilo vermek</Text><BeginOffset>2033</BeginOffset><EndOffset>2067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırtüstü yatmak yerine yan dönmek</Text><BeginOffset>2073</BeginOffset><EndOffset>2106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>2089</BeginOffset><EndOffset>2095</EndOffset></Span></Conn>
    <Arg1><Span><Text>yan dönmek</Text><BeginOffset>2096</BeginOffset><EndOffset>2106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>veya sırtüstü yatmak</Text><BeginOffset>2068</BeginOffset><EndOffset>2088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2136</BeginOffset><EndOffset>2139</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hafif olgularda birkaç kilo vermek veya sırtüstü yatmak yerine yan dönmek yetebiliyor</Text><BeginOffset>2033</BeginOffset><EndOffset>2118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İleri olgularda</Text><BeginOffset>2120</BeginOffset><EndOffset>2135</EndOffset></Span><Span><Text>burundan basınçlı hava veren bir maske kullanılıyor</Text><BeginOffset>2140</BeginOffset><EndOffset>2191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İleri olgularda ise burundan basınçlı hava veren bir maske kullanılıyor</Text><BeginOffset>2120</BeginOffset><EndOffset>2191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava, bir çadır direğinin yaptığı gibi, boğazı içeriden açık tutuyor</Text><BeginOffset>2193</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>2227</BeginOffset><EndOffset>2231</EndOffset></Span></Conn>
    <Arg1><Span><Text>boğazı içeriden açık tutuyor</Text><BeginOffset>2233</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çadır direğinin yaptığı</Text><BeginOffset>2199</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Hava, bir çadır direğinin yaptığı gibi, boğazı içeriden açık tutuyor</Text><BeginOffset>2193</BeginOffset><EndOffset>2261</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftalar kolay değil</Text><BeginOffset>2263</BeginOffset><EndOffset>2287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk haftalar kolay değil</Text><BeginOffset>2263</BeginOffset><EndOffset>2287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maske yüzü sıkıyor, ağız kuruyor</Text><BeginOffset>2289</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>maske yüzü sıkıyor</Text><BeginOffset>2289</BeginOffset><EndOffset>2307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağız kuruyor</Text><BeginOffset>2309</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2323</BeginOffset><EndOffset>2332</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk haftalar kolay değil; maske yüzü sıkıyor, ağız kuruyor</Text><BeginOffset>2263</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pek çok hasta cihazı dolaba kaldırıyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2373</BeginOffset><EndOffset>2380</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden pek çok hasta cihazı dolaba kaldırıyor</Text><BeginOffset>2323</BeginOffset><EndOffset>2371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sorun çoğunlukla küçük bir ayarla çözülebiliyor</Text><BeginOffset>2381</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>2430</BeginOffset><EndOffset>2438</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden pek çok hasta cihazı dolaba kaldırıyor. Halbuki sorun çoğunlukla küçük bir ayarla çözülebiliyor</Text><BeginOffset>2323</BeginOffset><EndOffset>2428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pes etmeden önce hekiminizi bir kez daha arayın</Text><BeginOffset>2439</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>2451</BeginOffset><EndOffset>2455</EndOffset></Span></Conn>
    <Arg1><Span><Text>hekiminizi bir kez daha arayın</Text><BeginOffset>2456</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısacası pes etmeden</Text><BeginOffset>2430</BeginOffset><EndOffset>2450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kısacası pes etmeden önce hekiminizi bir kez daha arayın</Text><BeginOffset>2430</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabredenler, yıllar sonra ilk kez dinlenmiş uyandıklarını söylüyor</Text><BeginOffset>2488</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2563</BeginOffset><EndOffset>2565</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabredenler, yıllar sonra ilk kez dinlenmiş uyandıklarını söylüyor</Text><BeginOffset>2488</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşleri</Text><BeginOffset>2556</BeginOffset><EndOffset>2562</EndOffset></Span><Span><Text>aynı şeyi söylüyor</Text><BeginOffset>2566</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eşleri de aynı şeyi söylüyor</Text><BeginOffset>2556</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklardaki horlama başlı başına bir konu</Text><BeginOffset>2586</BeginOffset><EndOffset>2628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çocuklardaki horlama başlı başına bir konu</Text><BeginOffset>2586</BeginOffset><EndOffset>2628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul öncesi çağdaki her on çocuktan biri haftanın çoğu gecesinde horluyor</Text><BeginOffset>2630</BeginOffset><EndOffset>2703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okul öncesi çağdaki her on çocuktan biri haftanın çoğu gecesinde horluyor</Text><BeginOffset>2630</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yaş grubunda baş sorumlu, burnun arkasındaki dar boşluğu neredeyse tamamen dolduran geniz eti</Text><BeginOffset>2705</BeginOffset><EndOffset>2801</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu yaş grubunda baş sorumlu, burnun arkasındaki dar boşluğu neredeyse tamamen dolduran geniz eti</Text><BeginOffset>2705</BeginOffset><EndOffset>2801</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykusunu alamayan bir yetişkin koltuğa yığılır</Text><BeginOffset>2803</BeginOffset><EndOffset>2849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Uykusunu alamayan bir yetişkin koltuğa yığılır</Text><BeginOffset>2803</BeginOffset><EndOffset>2849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykusunu alamayan bir çocuk düz duvara tırmanır</Text><BeginOffset>2851</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2900</BeginOffset><EndOffset>2910</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uykusunu alamayan bir çocuk düz duvara tırmanır</Text><BeginOffset>2851</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sınıfta yerinde duramayan, öğretmeninden sürekli şikâyet gelen pek çok öğrenci yıllarca yanlış kapılarda dolaştırılıyor</Text><BeginOffset>2911</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bu nedenle sınıfta yerinde duramayan, öğretmeninden sürekli şikâyet gelen pek çok öğrenci yıllarca yanlış kapılarda dolaştırılıyor</Text><BeginOffset>2900</BeginOffset><EndOffset>3030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne babaların evde gözleyebileceği birkaç basit ipucu var</Text><BeginOffset>3032</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Anne babaların evde gözleyebileceği birkaç basit ipucu var</Text><BeginOffset>3032</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağzı açık uyuyan, sabaha karşı ensesi terden sırılsıklam olan bir çocuğun kulak burun boğaz uzmanına gösterilmesi gerekiyor</Text><BeginOffset>3092</BeginOffset><EndOffset>3215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ağzı açık uyuyan, sabaha karşı ensesi terden sırılsıklam olan bir çocuğun kulak burun boğaz uzmanına gösterilmesi gerekiyor</Text><BeginOffset>3092</BeginOffset><EndOffset>3215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muayene ince bir kamera yardımıyla birkaç dakikada tamamlanıyor</Text><BeginOffset>3217</BeginOffset><EndOffset>3280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Muayene ince bir kamera yardımıyla birkaç dakikada tamamlanıyor</Text><BeginOffset>3217</BeginOffset><EndOffset>3280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son bir uyarı, internette mucize diye satılan ürünlerle ilgili</Text><BeginOffset>3282</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Son bir uyarı, internette mucize diye satılan ürünlerle ilgili</Text><BeginOffset>3282</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mıknatıslı burun mandallarının, bitkisel boğaz spreylerinin ve parmağa takılan horlama yüzüklerinin apneye iyi geldiğini gösteren ciddi bir çalışma yok</Text><BeginOffset>3346</BeginOffset><EndOffset>3497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Mıknatıslı burun mandallarının, bitkisel boğaz spreylerinin ve parmağa takılan horlama yüzüklerinin apneye iyi geldiğini gösteren ciddi bir çalışma yok</Text><BeginOffset>3346</BeginOffset><EndOffset>3497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların bazıları sesi bir miktar azaltabiliyor</Text><BeginOffset>3499</BeginOffset><EndOffset>3546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunların bazıları sesi bir miktar azaltabiliyor</Text><BeginOffset>3499</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl tehlike de burada yatıyor</Text><BeginOffset>3548</BeginOffset><EndOffset>3578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Asıl tehlike de burada yatıyor</Text><BeginOffset>3548</BeginOffset><EndOffset>3578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatak odasındaki sessizliği iyileşme sanan hasta, gerçek tedavisini yıllarca erteliyor</Text><BeginOffset>3580</BeginOffset><EndOffset>3666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yatak odasındaki sessizliği iyileşme sanan hasta, gerçek tedavisini yıllarca erteliyor</Text><BeginOffset>3580</BeginOffset><EndOffset>3666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size en yakın uyku merkezini aile hekiminizden öğrenebilirsiniz</Text><BeginOffset>3668</BeginOffset><EndOffset>3731</EndOffset></Span></Arg2>
  </Relation>
</Document>
