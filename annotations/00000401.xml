<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hatçe kadın, yastığın altına koyduğu saatin tıkırtısıyla bölük pörçük geçen bir uykudan, ezandan çok önce uyandı</Text><BeginOffset>10</BeginOffset><EndOffset>122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelini uyanmasın diye lambayı yakmadı, el yordamıyla lastiklerini bulup avluya çıktı</Text><BeginOffset>124</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>diye</Text><BeginOffset>141</BeginOffset><EndOffset>145</EndOffset></Span></Conn>
    <Arg1><Span><Text>lambayı yakmadı</Text><BeginOffset>146</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gelini uyanmasın</Text><BeginOffset>124</BeginOffset><EndOffset>140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gelini uyanmasın diye lambayı yakmadı</Text><BeginOffset>124</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>el yordamıyla lastiklerini bulup avluya çıktı</Text><BeginOffset>163</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bulup</Text><BeginOffset>190</BeginOffset><EndOffset>195</EndOffset></Span></Conn>
    <Arg1><Span><Text>avluya çıktı</Text><BeginOffset>196</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>el yordamıyla lastiklerini bulup</Text><BeginOffset>163</BeginOffset><EndOffset>195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gelini uyanmasın diye lambayı yakmadı, el yordamıyla lastiklerini bulup avluya çıktı</Text><BeginOffset>124</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su sırası o gece onlardaydı</Text><BeginOffset>210</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Su sırası o gece onlardaydı</Text><BeginOffset>210</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk gündür yağmur yağmadığı için muhtar dereyi saate bağlamış ve her haneye on günde bir, üç saat su vermişti</Text><BeginOffset>239</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>268</BeginOffset><EndOffset>272</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtar dereyi saate bağlamış ve her haneye on günde bir, üç saat su vermişti</Text><BeginOffset>273</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk gündür yağmur yağmadığı</Text><BeginOffset>239</BeginOffset><EndOffset>267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ve</Text><BeginOffset>302</BeginOffset><EndOffset>304</EndOffset></Span></Conn>
    <Arg1><Span><Text>muhtar dereyi saate bağlamış</Text><BeginOffset>273</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her haneye on günde bir, üç saat su vermişti</Text><BeginOffset>305</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kırk gündür yağmur yağmadığı için muhtar dereyi saate bağlamış ve her haneye on günde bir, üç saat su vermişti</Text><BeginOffset>239</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvenin duvarına asılan listedeki sırasını kaçıranın bir yıllık emeği gözünün önünde yanardı</Text><BeginOffset>351</BeginOffset><EndOffset>444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kahvenin duvarına asılan listedeki sırasını kaçıranın bir yıllık emeği gözünün önünde yanardı</Text><BeginOffset>351</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Samanlığın kapısına dayalı duran küreği omzuna vurdu ve mezarlığın altındaki patikaya saptı</Text><BeginOffset>446</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>499</BeginOffset><EndOffset>501</EndOffset></Span></Conn>
    <Arg1><Span><Text>Samanlığın kapısına dayalı duran küreği omzuna vurdu</Text><BeginOffset>446</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mezarlığın altındaki patikaya saptı</Text><BeginOffset>502</BeginOffset><EndOffset>537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Samanlığın kapısına dayalı duran küreği omzuna vurdu ve mezarlığın altındaki patikaya saptı</Text><BeginOffset>446</BeginOffset><EndOffset>537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocası sağken bu işlere hiç karışmazdı</Text><BeginOffset>539</BeginOffset><EndOffset>577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sağken</Text><BeginOffset>546</BeginOffset><EndOffset>552</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu işlere hiç karışmazdı</Text><BeginOffset>553</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocası sağken</Text><BeginOffset>539</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Kocası sağken bu işlere hiç karışmazdı</Text><BeginOffset>539</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam öleli tarlanın, iki ineğin ve kooperatife olan borcun bütün yükü onun sırtındaydı</Text><BeginOffset>579</BeginOffset><EndOffset>665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>öleli</Text><BeginOffset>584</BeginOffset><EndOffset>589</EndOffset></Span></Conn>
    <Arg1><Span><Text>tarlanın, iki ineğin ve kooperatife olan borcun bütün yükü onun sırtındaydı</Text><BeginOffset>590</BeginOffset><EndOffset>665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam öleli</Text><BeginOffset>579</BeginOffset><EndOffset>589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Adam öleli tarlanın, iki ineğin ve kooperatife olan borcun bütün yükü onun sırtındaydı</Text><BeginOffset>579</BeginOffset><EndOffset>665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük oğlan Bursa'da bir dokuma fabrikasına girmişti, küçüğü ise askerdeydi</Text><BeginOffset>667</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Nominal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ise</Text><BeginOffset>728</BeginOffset><EndOffset>731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük oğlan Bursa'da bir dokuma fabrikasına girmişti</Text><BeginOffset>667</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçüğü</Text><BeginOffset>721</BeginOffset><EndOffset>727</EndOffset></Span><Span><Text>askerdeydi</Text><BeginOffset>732</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük oğlan Bursa'da bir dokuma fabrikasına girmişti, küçüğü ise askerdeydi</Text><BeginOffset>667</BeginOffset><EndOffset>742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi de ayda bir, konu komşuya selamla dolu uzun mektuplar yazardı ama mektupla fasulye sulanmıyordu</Text><BeginOffset>744</BeginOffset><EndOffset>845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ama</Text><BeginOffset>812</BeginOffset><EndOffset>815</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkisi de ayda bir, konu komşuya selamla dolu uzun mektuplar yazardı</Text><BeginOffset>744</BeginOffset><EndOffset>811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektupla fasulye sulanmıyordu</Text><BeginOffset>816</BeginOffset><EndOffset>845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İkisi de ayda bir, konu komşuya selamla dolu uzun mektuplar yazardı ama mektupla fasulye sulanmıyordu</Text><BeginOffset>744</BeginOffset><EndOffset>845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarlaya vardığında arkı kupkuru buldu</Text><BeginOffset>847</BeginOffset><EndOffset>884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>vardığında</Text><BeginOffset>855</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkı kupkuru buldu</Text><BeginOffset>866</BeginOffset><EndOffset>884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarlaya vardığında</Text><BeginOffset>847</BeginOffset><EndOffset>865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Tarlaya vardığında arkı kupkuru buldu</Text><BeginOffset>847</BeginOffset><EndOffset>884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğilip toprağı avuçladı</Text><BeginOffset>886</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>Eğilip</Text><BeginOffset>886</BeginOffset><EndOffset>892</EndOffset></Span></Conn>
    <Arg1><Span><Text>toprağı avuçladı</Text><BeginOffset>893</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğilip</Text><BeginOffset>886</BeginOffset><EndOffset>892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eğilip toprağı avuçladı</Text><BeginOffset>886</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne bir damla su geçmişti buradan ne de çamur tutmuştu dibi</Text><BeginOffset>911</BeginOffset><EndOffset>969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Negative" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Ne</Text><BeginOffset>911</BeginOffset><EndOffset>913</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>944</BeginOffset><EndOffset>949</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir damla su geçmişti buradan</Text><BeginOffset>914</BeginOffset><EndOffset>943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamur tutmuştu dibi</Text><BeginOffset>950</BeginOffset><EndOffset>969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>971</BeginOffset><EndOffset>979</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne bir damla su geçmişti buradan ne de çamur tutmuştu dibi</Text><BeginOffset>911</BeginOffset><EndOffset>969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yukarıda biri bendi çevirmişti</Text><BeginOffset>980</BeginOffset><EndOffset>1010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Demek ki yukarıda biri bendi çevirmişti</Text><BeginOffset>971</BeginOffset><EndOffset>1010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eteğine takılan böğürtlenlerin, diz boyu ısırganların arasından, söylene söylene ark boyunca yürüdü</Text><BeginOffset>1012</BeginOffset><EndOffset>1111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>Yürüdükçe</Text><BeginOffset>1113</BeginOffset><EndOffset>1122</EndOffset></Span></Conn>
    <Arg1><Span><Text>öfkesi kabarıyor, küreğin sapı avucunda terliyordu</Text><BeginOffset>1123</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüdükçe</Text><BeginOffset>1113</BeginOffset><EndOffset>1122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eteğine takılan böğürtlenlerin, diz boyu ısırganların arasından, söylene söylene ark boyunca yürüdü</Text><BeginOffset>1012</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüdükçe öfkesi kabarıyor, küreğin sapı avucunda terliyordu</Text><BeginOffset>1113</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>öfkesi kabarıyor</Text><BeginOffset>1123</BeginOffset><EndOffset>1139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küreğin sapı avucunda terliyordu</Text><BeginOffset>1141</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yürüdükçe öfkesi kabarıyor, küreğin sapı avucunda terliyordu</Text><BeginOffset>1113</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavaklığı geçince suyun şırıltısını duydu, ardından bir cıgara ateşi gördü</Text><BeginOffset>1175</BeginOffset><EndOffset>1249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>geçince</Text><BeginOffset>1185</BeginOffset><EndOffset>1192</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyun şırıltısını duydu</Text><BeginOffset>1193</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavaklığı geçince</Text><BeginOffset>1175</BeginOffset><EndOffset>1192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ardından</Text><BeginOffset>1218</BeginOffset><EndOffset>1226</EndOffset></Span></Conn>
    <Arg1><Span><Text>suyun şırıltısını duydu</Text><BeginOffset>1193</BeginOffset><EndOffset>1216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir cıgara ateşi gördü</Text><BeginOffset>1227</BeginOffset><EndOffset>1249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ardından bir cıgara ateşi gördü</Text><BeginOffset>1218</BeginOffset><EndOffset>1249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topal Rıza'ydı bu</Text><BeginOffset>1251</BeginOffset><EndOffset>1268</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Topal Rıza'ydı bu</Text><BeginOffset>1251</BeginOffset><EndOffset>1268</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz kış sırtından çıkarmadığı asker kaputuyla bendin başına çömelmiş adam, ay ışığında kendi mısırına akan suyu seyrediyordu</Text><BeginOffset>1270</BeginOffset><EndOffset>1394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Yaz kış sırtından çıkarmadığı asker kaputuyla bendin başına çömelmiş adam, ay ışığında kendi mısırına akan suyu seyrediyordu</Text><BeginOffset>1270</BeginOffset><EndOffset>1394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadını görür görmez cıgarayı yere bastırdı</Text><BeginOffset>1396</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>1403</BeginOffset><EndOffset>1415</EndOffset></Span></Conn>
    <Arg1><Span><Text>cıgarayı yere bastırdı</Text><BeginOffset>1416</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadını görür görmez</Text><BeginOffset>1396</BeginOffset><EndOffset>1415</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kadını görür görmez cıgarayı yere bastırdı</Text><BeginOffset>1396</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayrola Hatçe bacı, bu saatte</Text><BeginOffset>1442</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hayrola Hatçe bacı, bu saatte</Text><BeginOffset>1442</BeginOffset><EndOffset>1471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat benim saatim Rıza</Text><BeginOffset>1475</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Saat benim saatim Rıza</Text><BeginOffset>1475</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya o taşı yerine koyarsın ya da ben bütün köyü ayağa kaldırırım</Text><BeginOffset>1499</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Habitual" Aspect2="Habitual" Person1="2sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ya</Text><BeginOffset>1499</BeginOffset><EndOffset>1501</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1525</BeginOffset><EndOffset>1530</EndOffset></Span></Conn>
    <Arg1><Span><Text>o taşı yerine koyarsın</Text><BeginOffset>1502</BeginOffset><EndOffset>1524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bütün köyü ayağa kaldırırım</Text><BeginOffset>1531</BeginOffset><EndOffset>1562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ya o taşı yerine koyarsın ya da ben bütün köyü ayağa kaldırırım</Text><BeginOffset>1499</BeginOffset><EndOffset>1562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızma hele</Text><BeginOffset>1566</BeginOffset><EndOffset>1576</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kızma hele</Text><BeginOffset>1566</BeginOffset><EndOffset>1576</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mısırlar kavruluyordu, ben de dayanamadım</Text><BeginOffset>1578</BeginOffset><EndOffset>1619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Modality2="Ability" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>de</Text><BeginOffset>1605</BeginOffset><EndOffset>1607</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mısırlar kavruluyordu</Text><BeginOffset>1578</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>1601</BeginOffset><EndOffset>1604</EndOffset></Span><Span><Text>dayanamadım</Text><BeginOffset>1608</BeginOffset><EndOffset>1619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Mısırlar kavruluyordu, ben de dayanamadım</Text><BeginOffset>1578</BeginOffset><EndOffset>1619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım saat daha akarsa kurtulacaklar</Text><BeginOffset>1621</BeginOffset><EndOffset>1657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>akarsa</Text><BeginOffset>1637</BeginOffset><EndOffset>1643</EndOffset></Span></Conn>
    <Arg1><Span><Text>kurtulacaklar</Text><BeginOffset>1644</BeginOffset><EndOffset>1657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım saat daha akarsa</Text><BeginOffset>1621</BeginOffset><EndOffset>1643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yarım saat daha akarsa kurtulacaklar</Text><BeginOffset>1621</BeginOffset><EndOffset>1657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim fasulyem kavrulmuyor mu</Text><BeginOffset>1661</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hem">
    <Conn/>
    <Arg1><Span><Text>Benim fasulyem kavrulmuyor mu</Text><BeginOffset>1661</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı hırsız gibi bent bozacağına kapımı çalsaydın ya</Text><BeginOffset>1692</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bozacağına</Text><BeginOffset>1721</BeginOffset><EndOffset>1731</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapımı çalsaydın ya</Text><BeginOffset>1732</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece yarısı hırsız gibi bent bozacağına</Text><BeginOffset>1692</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gece yarısı hırsız gibi bent bozacağına kapımı çalsaydın ya</Text><BeginOffset>1692</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıza cevap vermedi</Text><BeginOffset>1753</BeginOffset><EndOffset>1771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Rıza cevap vermedi</Text><BeginOffset>1753</BeginOffset><EndOffset>1771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sakat bacağını sürüyerek arka indi ve taşı kucakladı</Text><BeginOffset>1773</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sürüyerek</Text><BeginOffset>1788</BeginOffset><EndOffset>1797</EndOffset></Span></Conn>
    <Arg1><Span><Text>arka indi</Text><BeginOffset>1798</BeginOffset><EndOffset>1807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sakat bacağını sürüyerek</Text><BeginOffset>1773</BeginOffset><EndOffset>1797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>1808</BeginOffset><EndOffset>1810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sakat bacağını sürüyerek arka indi</Text><BeginOffset>1773</BeginOffset><EndOffset>1807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşı kucakladı</Text><BeginOffset>1811</BeginOffset><EndOffset>1825</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sakat bacağını sürüyerek arka indi ve taşı kucakladı</Text><BeginOffset>1773</BeginOffset><EndOffset>1825</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kişinin zor kaldıracağı yosunlu taş gâvur ölüsü gibi ağırdı, iki kere elinden kaydı</Text><BeginOffset>1827</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İki kişinin zor kaldıracağı yosunlu taş gâvur ölüsü gibi ağırdı</Text><BeginOffset>1827</BeginOffset><EndOffset>1890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki kere elinden kaydı</Text><BeginOffset>1892</BeginOffset><EndOffset>1914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>İki kişinin zor kaldıracağı yosunlu taş gâvur ölüsü gibi ağırdı, iki kere elinden kaydı</Text><BeginOffset>1827</BeginOffset><EndOffset>1914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatçe yardım etmeden bekledi</Text><BeginOffset>1916</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>etmeden</Text><BeginOffset>1929</BeginOffset><EndOffset>1936</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledi</Text><BeginOffset>1937</BeginOffset><EndOffset>1944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yardım etmeden</Text><BeginOffset>1922</BeginOffset><EndOffset>1936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1946</BeginOffset><EndOffset>1950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hatçe yardım etmeden bekledi</Text><BeginOffset>1916</BeginOffset><EndOffset>1944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adamın soluğunun ıslık gibi öttüğünü duyuyordu</Text><BeginOffset>1951</BeginOffset><EndOffset>1997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>nihayet</Text><BeginOffset>2002</BeginOffset><EndOffset>2009</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki kişinin zor kaldıracağı yosunlu taş gâvur ölüsü gibi ağırdı, iki kere elinden kaydı. Hatçe yardım etmeden bekledi. Oysa adamın soluğunun ıslık gibi öttüğünü duyuyordu</Text><BeginOffset>1827</BeginOffset><EndOffset>1997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su</Text><BeginOffset>1999</BeginOffset><EndOffset>2001</EndOffset></Span><Span><Text>kendi arkına döndü</Text><BeginOffset>2010</BeginOffset><EndOffset>2028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Su nihayet kendi arkına döndü</Text><BeginOffset>1999</BeginOffset><EndOffset>2028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuru yaprakları önüne katıp aşağıya doğru akmaya başladı</Text><BeginOffset>2030</BeginOffset><EndOffset>2086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>katıp</Text><BeginOffset>2052</BeginOffset><EndOffset>2057</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşağıya doğru akmaya başladı</Text><BeginOffset>2058</BeginOffset><EndOffset>2086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuru yaprakları önüne katıp</Text><BeginOffset>2030</BeginOffset><EndOffset>2057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Su nihayet kendi arkına döndü, kuru yaprakları önüne katıp aşağıya doğru akmaya başladı</Text><BeginOffset>1999</BeginOffset><EndOffset>2086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın gün ağarana kadar çalıştı</Text><BeginOffset>2088</BeginOffset><EndOffset>2119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>kadar</Text><BeginOffset>2106</BeginOffset><EndOffset>2111</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalıştı</Text><BeginOffset>2112</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gün ağarana</Text><BeginOffset>2094</BeginOffset><EndOffset>2105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kadın gün ağarana kadar çalıştı</Text><BeginOffset>2088</BeginOffset><EndOffset>2119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir karığı açıyor, dolunca ağzını çamurla tıkıyor, sonra ötekine geçiyordu</Text><BeginOffset>2121</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir karığı açıyor</Text><BeginOffset>2121</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolunca ağzını çamurla tıkıyor</Text><BeginOffset>2140</BeginOffset><EndOffset>2170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>dolunca</Text><BeginOffset>2140</BeginOffset><EndOffset>2147</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzını çamurla tıkıyor</Text><BeginOffset>2148</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dolunca</Text><BeginOffset>2140</BeginOffset><EndOffset>2147</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>sonra</Text><BeginOffset>2172</BeginOffset><EndOffset>2177</EndOffset></Span></Conn>
    <Arg1><Span><Text>dolunca ağzını çamurla tıkıyor</Text><BeginOffset>2140</BeginOffset><EndOffset>2170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ötekine geçiyordu</Text><BeginOffset>2178</BeginOffset><EndOffset>2195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Bir yandan da</Text><BeginOffset>2197</BeginOffset><EndOffset>2210</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir karığı açıyor, dolunca ağzını çamurla tıkıyor, sonra ötekine geçiyordu</Text><BeginOffset>2121</BeginOffset><EndOffset>2195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıza'nın evini düşünüyordu</Text><BeginOffset>2211</BeginOffset><EndOffset>2237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir yandan da Rıza'nın evini düşünüyordu</Text><BeginOffset>2197</BeginOffset><EndOffset>2237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karısı, kasabadaki doktorun da adını koyamadığı bir dertten, kıştan beri yataktaydı herifin</Text><BeginOffset>2239</BeginOffset><EndOffset>2330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Nominal" Pred2="Nominal" Tense1="Past" Tense2="Past" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>2332</BeginOffset><EndOffset>2339</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karısı, kasabadaki doktorun da adını koyamadığı bir dertten, kıştan beri yataktaydı herifin</Text><BeginOffset>2239</BeginOffset><EndOffset>2330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş çocuğu vardı</Text><BeginOffset>2340</BeginOffset><EndOffset>2356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üstelik beş çocuğu vardı</Text><BeginOffset>2332</BeginOffset><EndOffset>2356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en büyüğü daha on ikisindeydi</Text><BeginOffset>2358</BeginOffset><EndOffset>2387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu durumda">
    <Conn/>
    <Arg1><Span><Text>Karısı, kasabadaki doktorun da adını koyamadığı bir dertten, kıştan beri yataktaydı herifin. Üstelik beş çocuğu vardı, en büyüğü daha on ikisindeydi</Text><BeginOffset>2239</BeginOffset><EndOffset>2387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dere kıyısındaki o iki evlek mısır kurursa ne yiyeceklerdi</Text><BeginOffset>2389</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>kurursa</Text><BeginOffset>2424</BeginOffset><EndOffset>2431</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne yiyeceklerdi</Text><BeginOffset>2432</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dere kıyısındaki o iki evlek mısır kurursa</Text><BeginOffset>2389</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Habitual" Person1="3pl" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>2449</BeginOffset><EndOffset>2454</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dere kıyısındaki o iki evlek mısır kurursa ne yiyeceklerdi</Text><BeginOffset>2389</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun tasası ona düşmezdi</Text><BeginOffset>2455</BeginOffset><EndOffset>2480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gerçi bunun tasası ona düşmezdi</Text><BeginOffset>2449</BeginOffset><EndOffset>2480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi dul kaldığı zaman kim gelip halini sormuştu</Text><BeginOffset>2482</BeginOffset><EndOffset>2533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>zaman</Text><BeginOffset>2502</BeginOffset><EndOffset>2507</EndOffset></Span></Conn>
    <Arg1><Span><Text>kim gelip halini sormuştu</Text><BeginOffset>2508</BeginOffset><EndOffset>2533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi dul kaldığı</Text><BeginOffset>2482</BeginOffset><EndOffset>2501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kim</Text><BeginOffset>2508</BeginOffset><EndOffset>2511</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse sormamıştı</Text><BeginOffset>2535</BeginOffset><EndOffset>2551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi dul kaldığı zaman kim gelip halini sormuştu</Text><BeginOffset>2482</BeginOffset><EndOffset>2533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gelip</Text><BeginOffset>2512</BeginOffset><EndOffset>2517</EndOffset></Span></Conn>
    <Arg1><Span><Text>halini sormuştu</Text><BeginOffset>2518</BeginOffset><EndOffset>2533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>2512</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>2553</BeginOffset><EndOffset>2559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse sormamıştı</Text><BeginOffset>2535</BeginOffset><EndOffset>2551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rıza'nın karısı bir tas tarhana getirmişti, o karda kışta</Text><BeginOffset>2560</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız Rıza'nın karısı bir tas tarhana getirmişti, o karda kışta</Text><BeginOffset>2553</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son karık da doldu</Text><BeginOffset>2619</BeginOffset><EndOffset>2637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Son karık da doldu</Text><BeginOffset>2619</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatçe saate bakmak için kocasından kalma kösteklisini koynundan çıkardı</Text><BeginOffset>2639</BeginOffset><EndOffset>2710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>2658</BeginOffset><EndOffset>2662</EndOffset></Span></Conn>
    <Arg1><Span><Text>kocasından kalma kösteklisini koynundan çıkardı</Text><BeginOffset>2663</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saate bakmak</Text><BeginOffset>2645</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hatçe saate bakmak için kocasından kalma kösteklisini koynundan çıkardı</Text><BeginOffset>2639</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Camı çatlak saatin hesabına göre daha yirmi dakikası vardı</Text><BeginOffset>2712</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Camı çatlak saatin hesabına göre daha yirmi dakikası vardı</Text><BeginOffset>2712</BeginOffset><EndOffset>2770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu suyla kabakları da sulayabilirdi, hatta rahmetlinin son baharında kendi eliyle diktiği iki ceviz fidanına bile yetiştirirdi</Text><BeginOffset>2772</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Habitual" Modality1="Ability" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>hatta</Text><BeginOffset>2809</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu suyla kabakları da sulayabilirdi</Text><BeginOffset>2772</BeginOffset><EndOffset>2807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rahmetlinin son baharında kendi eliyle diktiği iki ceviz fidanına bile yetiştirirdi</Text><BeginOffset>2815</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu suyla kabakları da sulayabilirdi, hatta rahmetlinin son baharında kendi eliyle diktiği iki ceviz fidanına bile yetiştirirdi</Text><BeginOffset>2772</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beli o kadar ağrıyordu ki doğrulurken gözleri karardı</Text><BeginOffset>2900</BeginOffset><EndOffset>2953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2905</BeginOffset><EndOffset>2912</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2923</BeginOffset><EndOffset>2925</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beli</Text><BeginOffset>2900</BeginOffset><EndOffset>2904</EndOffset></Span><Span><Text>ağrıyordu</Text><BeginOffset>2913</BeginOffset><EndOffset>2922</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğrulurken gözleri karardı</Text><BeginOffset>2926</BeginOffset><EndOffset>2953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>doğrulurken</Text><BeginOffset>2926</BeginOffset><EndOffset>2937</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözleri karardı</Text><BeginOffset>2938</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğrulurken</Text><BeginOffset>2926</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2955</BeginOffset><EndOffset>2962</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beli o kadar ağrıyordu ki doğrulurken gözleri karardı</Text><BeginOffset>2900</BeginOffset><EndOffset>2953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yokuşu bir daha tırmandı</Text><BeginOffset>2963</BeginOffset><EndOffset>2987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gene de yokuşu bir daha tırmandı</Text><BeginOffset>2955</BeginOffset><EndOffset>2987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bendin başında, çamura bastırılmış yarım cıgaradan başka bir şey yoktu</Text><BeginOffset>2989</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bendin başında, çamura bastırılmış yarım cıgaradan başka bir şey yoktu</Text><BeginOffset>2989</BeginOffset><EndOffset>3059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küreği taşın altına sokup kanırttı ve su mısırlara doğru yürüdü</Text><BeginOffset>3061</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sokup</Text><BeginOffset>3081</BeginOffset><EndOffset>3086</EndOffset></Span></Conn>
    <Arg1><Span><Text>kanırttı</Text><BeginOffset>3087</BeginOffset><EndOffset>3095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küreği taşın altına sokup</Text><BeginOffset>3061</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>3096</BeginOffset><EndOffset>3098</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küreği taşın altına sokup kanırttı</Text><BeginOffset>3061</BeginOffset><EndOffset>3095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su mısırlara doğru yürüdü</Text><BeginOffset>3099</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Küreği taşın altına sokup kanırttı</Text><BeginOffset>3061</BeginOffset><EndOffset>3095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su mısırlara doğru yürüdü</Text><BeginOffset>3099</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Küreği taşın altına sokup kanırttı ve su mısırlara doğru yürüdü</Text><BeginOffset>3061</BeginOffset><EndOffset>3124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve döndüğünde gelin ocağı yakmış, çorbayı koymuştu</Text><BeginOffset>3126</BeginOffset><EndOffset>3177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>döndüğünde</Text><BeginOffset>3130</BeginOffset><EndOffset>3140</EndOffset></Span></Conn>
    <Arg1><Span><Text>gelin ocağı yakmış, çorbayı koymuştu</Text><BeginOffset>3141</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve döndüğünde</Text><BeginOffset>3126</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eve döndüğünde gelin ocağı yakmış, çorbayı koymuştu</Text><BeginOffset>3126</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erken geldin ana, dedi</Text><BeginOffset>3181</BeginOffset><EndOffset>3203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Erken geldin ana, dedi</Text><BeginOffset>3181</BeginOffset><EndOffset>3203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabaklara yetti mi su</Text><BeginOffset>3205</BeginOffset><EndOffset>3226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kabaklara yetti mi su</Text><BeginOffset>3205</BeginOffset><EndOffset>3226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yetmedi</Text><BeginOffset>3230</BeginOffset><EndOffset>3237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Nominal" Tense1="Past" Tense2="Present" Aspect1="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Negative" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Zaten</Text><BeginOffset>3239</BeginOffset><EndOffset>3244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yetmedi</Text><BeginOffset>3230</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabağı seven de yok bu evde</Text><BeginOffset>3245</BeginOffset><EndOffset>3272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zaten kabağı seven de yok bu evde</Text><BeginOffset>3239</BeginOffset><EndOffset>3272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lastiklerini eşikte çıkardı ve kimsenin yüzüne bakmadan sofraya oturdu</Text><BeginOffset>3274</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>3302</BeginOffset><EndOffset>3304</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lastiklerini eşikte çıkardı</Text><BeginOffset>3274</BeginOffset><EndOffset>3301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin yüzüne bakmadan sofraya oturdu</Text><BeginOffset>3305</BeginOffset><EndOffset>3344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bakmadan</Text><BeginOffset>3321</BeginOffset><EndOffset>3329</EndOffset></Span></Conn>
    <Arg1><Span><Text>sofraya oturdu</Text><BeginOffset>3330</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kimsenin yüzüne bakmadan</Text><BeginOffset>3302</BeginOffset><EndOffset>3329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lastiklerini eşikte çıkardı ve kimsenin yüzüne bakmadan sofraya oturdu</Text><BeginOffset>3274</BeginOffset><EndOffset>3344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşı yamaçtan, sürüyü köyün önüne indiren çobanın ıslığıyla çan sesleri geliyordu</Text><BeginOffset>3346</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karşı yamaçtan, sürüyü köyün önüne indiren çobanın ıslığıyla çan sesleri geliyordu</Text><BeginOffset>3346</BeginOffset><EndOffset>3428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gökte avuç içi kadar bulut yoktu</Text><BeginOffset>3430</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Gökte avuç içi kadar bulut yoktu</Text><BeginOffset>3430</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk birinci gün de öncekiler gibi sarı, tozlu ve sıcak olacaktı</Text><BeginOffset>3464</BeginOffset><EndOffset>3528</EndOffset></Span></Arg2>
  </Relation>
</Document>
