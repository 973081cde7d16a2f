<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Meşe ormanının kıyısındaki devrik kütüğün altında, annesi ve üç kardeşiyle birlikte Pıtırcık adında küçük bir kirpi yaşıyordu</Text><BeginOffset>36</BeginOffset><EndOffset>161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık çok meraklıydı</Text><BeginOffset>163</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Pıtırcık çok meraklıydı</Text><BeginOffset>163</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğü her taşın altına bakar, her deliğe burnunu sokar ve akşama kadar durmadan soru sorardı</Text><BeginOffset>188</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gördüğü her taşın altına bakar</Text><BeginOffset>188</BeginOffset><EndOffset>218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her deliğe burnunu sokar</Text><BeginOffset>220</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>245</BeginOffset><EndOffset>247</EndOffset></Span></Conn>
    <Arg1><Span><Text>her deliğe burnunu sokar</Text><BeginOffset>220</BeginOffset><EndOffset>244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akşama kadar durmadan soru sorardı</Text><BeginOffset>248</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>284</BeginOffset><EndOffset>291</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve akşama kadar durmadan soru sorardı</Text><BeginOffset>245</BeginOffset><EndOffset>282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>salyangozların evlerinde mutfak olup olmadığını, solucanların hangi uçlarıyla güldüğünü öğrenmek isterdi</Text><BeginOffset>292</BeginOffset><EndOffset>396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin salyangozların evlerinde mutfak olup olmadığını, solucanların hangi uçlarıyla güldüğünü öğrenmek isterdi</Text><BeginOffset>284</BeginOffset><EndOffset>396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi bu soruların ancak yarısına cevap yetiştirebiliyordu</Text><BeginOffset>398</BeginOffset><EndOffset>457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annesi bu soruların ancak yarısına cevap yetiştirebiliyordu</Text><BeginOffset>398</BeginOffset><EndOffset>457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sonbahar günü, yaşlı saksağandan yepyeni bir sözcük duydu: kar</Text><BeginOffset>459</BeginOffset><EndOffset>525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir sonbahar günü, yaşlı saksağandan yepyeni bir sözcük duydu: kar</Text><BeginOffset>459</BeginOffset><EndOffset>525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saksağanın anlattığına göre bu, gökten yavaş yavaş inen, bembeyaz, yumuşacık bir şeydi</Text><BeginOffset>527</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>615</BeginOffset><EndOffset>622</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saksağanın anlattığına göre bu, gökten yavaş yavaş inen, bembeyaz, yumuşacık bir şeydi</Text><BeginOffset>527</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün ormanı bir gecede örtüyordu</Text><BeginOffset>623</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Saksağanın anlattığına göre bu, gökten yavaş yavaş inen, bembeyaz, yumuşacık bir şeydi. Üstelik bütün ormanı bir gecede örtüyordu</Text><BeginOffset>527</BeginOffset><EndOffset>656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık koşarak yuvaya döndü</Text><BeginOffset>658</BeginOffset><EndOffset>687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koşarak</Text><BeginOffset>667</BeginOffset><EndOffset>674</EndOffset></Span></Conn>
    <Arg1><Span><Text>yuvaya döndü</Text><BeginOffset>675</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koşarak</Text><BeginOffset>667</BeginOffset><EndOffset>674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Pıtırcık koşarak yuvaya döndü</Text><BeginOffset>658</BeginOffset><EndOffset>687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anne, sen hiç kar gördün mü</Text><BeginOffset>690</BeginOffset><EndOffset>717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Anne, sen hiç kar gördün mü</Text><BeginOffset>690</BeginOffset><EndOffset>717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görmedim yavrum</Text><BeginOffset>721</BeginOffset><EndOffset>736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Görmedim yavrum</Text><BeginOffset>721</BeginOffset><EndOffset>736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir kirpi görmemiştir</Text><BeginOffset>738</BeginOffset><EndOffset>762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>764</BeginOffset><EndOffset>769</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir kirpi görmemiştir</Text><BeginOffset>738</BeginOffset><EndOffset>762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kar yağarken biz uyuruz</Text><BeginOffset>770</BeginOffset><EndOffset>793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yağarken</Text><BeginOffset>774</BeginOffset><EndOffset>782</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz uyuruz</Text><BeginOffset>783</BeginOffset><EndOffset>793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çünkü kar yağarken</Text><BeginOffset>764</BeginOffset><EndOffset>782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>797</BeginOffset><EndOffset>804</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü kar yağarken biz uyuruz</Text><BeginOffset>764</BeginOffset><EndOffset>793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu yıl uyumayacağım</Text><BeginOffset>805</BeginOffset><EndOffset>828</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öyleyse ben bu yıl uyumayacağım</Text><BeginOffset>797</BeginOffset><EndOffset>828</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyumazsan acıkırsın</Text><BeginOffset>832</BeginOffset><EndOffset>851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>Uyumazsan</Text><BeginOffset>832</BeginOffset><EndOffset>841</EndOffset></Span></Conn>
    <Arg1><Span><Text>acıkırsın</Text><BeginOffset>842</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyumazsan</Text><BeginOffset>832</BeginOffset><EndOffset>841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Uyumazsan acıkırsın</Text><BeginOffset>832</BeginOffset><EndOffset>851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın ormanda ne böcek bulunur ne de böğürtlen</Text><BeginOffset>853</BeginOffset><EndOffset>899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Uyumazsan acıkırsın. Kışın ormanda ne böcek bulunur ne de böğürtlen</Text><BeginOffset>832</BeginOffset><EndOffset>899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haydi, gevezelik edeceğine biraz kuru yaprak topla</Text><BeginOffset>901</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>edeceğine</Text><BeginOffset>918</BeginOffset><EndOffset>927</EndOffset></Span></Conn>
    <Arg1><Span><Text>biraz kuru yaprak topla</Text><BeginOffset>928</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haydi, gevezelik edeceğine</Text><BeginOffset>901</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>954</BeginOffset><EndOffset>957</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uyumazsan acıkırsın. Kışın ormanda ne böcek bulunur ne de böğürtlen. Haydi, gevezelik edeceğine biraz kuru yaprak topla</Text><BeginOffset>832</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık kararını vermişti bir kere</Text><BeginOffset>958</BeginOffset><EndOffset>993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Ama Pıtırcık kararını vermişti bir kere</Text><BeginOffset>954</BeginOffset><EndOffset>993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havalar soğuyunca kardeşleri birer birer top olup yaprakların arasına gömüldüler. O ise kütüğün kapısına oturdu ve gözlerini gökyüzüne dikti</Text><BeginOffset>995</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>soğuyunca</Text><BeginOffset>1003</BeginOffset><EndOffset>1012</EndOffset></Span></Conn>
    <Arg1><Span><Text>kardeşleri birer birer top olup yaprakların arasına gömüldüler</Text><BeginOffset>1013</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Havalar soğuyunca</Text><BeginOffset>995</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>olup</Text><BeginOffset>1040</BeginOffset><EndOffset>1044</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaprakların arasına gömüldüler</Text><BeginOffset>1045</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birer birer top olup</Text><BeginOffset>1024</BeginOffset><EndOffset>1044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1079</BeginOffset><EndOffset>1082</EndOffset></Span></Conn>
    <Arg1><Span><Text>kardeşleri birer birer top olup yaprakların arasına gömüldüler</Text><BeginOffset>1013</BeginOffset><EndOffset>1075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O</Text><BeginOffset>1077</BeginOffset><EndOffset>1078</EndOffset></Span><Span><Text>kütüğün kapısına oturdu ve gözlerini gökyüzüne dikti</Text><BeginOffset>1083</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1107</BeginOffset><EndOffset>1109</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ise kütüğün kapısına oturdu</Text><BeginOffset>1077</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerini gökyüzüne dikti</Text><BeginOffset>1110</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O ise kütüğün kapısına oturdu ve gözlerini gökyüzüne dikti</Text><BeginOffset>1077</BeginOffset><EndOffset>1135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykusunu kaçırmak için aklına gelen her yolu denedi</Text><BeginOffset>1137</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1155</BeginOffset><EndOffset>1159</EndOffset></Span></Conn>
    <Arg1><Span><Text>aklına gelen her yolu denedi</Text><BeginOffset>1160</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uykusunu kaçırmak</Text><BeginOffset>1137</BeginOffset><EndOffset>1154</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Uykusunu kaçırmak için aklına gelen her yolu denedi</Text><BeginOffset>1137</BeginOffset><EndOffset>1188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce bildiği bütün şarkıları söyledi. Sonra sırtındaki dikenleri saymaya kalktı</Text><BeginOffset>1190</BeginOffset><EndOffset>1269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1228</BeginOffset><EndOffset>1233</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce bildiği bütün şarkıları söyledi</Text><BeginOffset>1190</BeginOffset><EndOffset>1226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırtındaki dikenleri saymaya kalktı</Text><BeginOffset>1234</BeginOffset><EndOffset>1269</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sonra sırtındaki dikenleri saymaya kalktı</Text><BeginOffset>1228</BeginOffset><EndOffset>1269</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hiç iyi bir fikir değildi</Text><BeginOffset>1271</BeginOffset><EndOffset>1299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu hiç iyi bir fikir değildi</Text><BeginOffset>1271</BeginOffset><EndOffset>1299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saydıkça göz kapakları ağırlaşıyor, minicik ağzı kocaman esnemelerle açılıyordu</Text><BeginOffset>1301</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Saydıkça</Text><BeginOffset>1301</BeginOffset><EndOffset>1309</EndOffset></Span></Conn>
    <Arg1><Span><Text>göz kapakları ağırlaşıyor, minicik ağzı kocaman esnemelerle açılıyordu</Text><BeginOffset>1310</BeginOffset><EndOffset>1380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saydıkça</Text><BeginOffset>1301</BeginOffset><EndOffset>1309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>göz kapakları ağırlaşıyor</Text><BeginOffset>1310</BeginOffset><EndOffset>1335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>minicik ağzı kocaman esnemelerle açılıyordu</Text><BeginOffset>1337</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Saydıkça göz kapakları ağırlaşıyor, minicik ağzı kocaman esnemelerle açılıyordu</Text><BeginOffset>1301</BeginOffset><EndOffset>1380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü akşam, komşu ağaçta oturan sincap Fındıkkıran onu kapının önünde tir tir titrerken buldu</Text><BeginOffset>1382</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>titrerken</Text><BeginOffset>1462</BeginOffset><EndOffset>1471</EndOffset></Span></Conn>
    <Arg1><Span><Text>buldu</Text><BeginOffset>1472</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kapının önünde tir tir titrerken</Text><BeginOffset>1435</BeginOffset><EndOffset>1471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncü akşam, komşu ağaçta oturan sincap Fındıkkıran onu kapının önünde tir tir titrerken buldu</Text><BeginOffset>1382</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük kirpinin burnu soğuktan mosmor olmuştu</Text><BeginOffset>1479</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçük kirpinin burnu soğuktan mosmor olmuştu</Text><BeginOffset>1479</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sincap, arkadaşının derdini dinledikten sonra kabarık kuyruğuyla çenesini kaşıdı</Text><BeginOffset>1525</BeginOffset><EndOffset>1605</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1565</BeginOffset><EndOffset>1570</EndOffset></Span></Conn>
    <Arg1><Span><Text>kabarık kuyruğuyla çenesini kaşıdı</Text><BeginOffset>1571</BeginOffset><EndOffset>1605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkadaşının derdini dinledikten</Text><BeginOffset>1533</BeginOffset><EndOffset>1564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sincap, arkadaşının derdini dinledikten sonra kabarık kuyruğuyla çenesini kaşıdı</Text><BeginOffset>1525</BeginOffset><EndOffset>1605</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen git, yat," dedi</Text><BeginOffset>1608</BeginOffset><EndOffset>1627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sen git, yat," dedi</Text><BeginOffset>1608</BeginOffset><EndOffset>1627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben kışın da uyanığım nasılsa</Text><BeginOffset>1630</BeginOffset><EndOffset>1659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben kışın da uyanığım nasılsa</Text><BeginOffset>1630</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kar yağar yağmaz sana kocaman bir parça ayırırım</Text><BeginOffset>1661</BeginOffset><EndOffset>1713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yağar yağmaz</Text><BeginOffset>1669</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>sana kocaman bir parça ayırırım</Text><BeginOffset>1682</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kar yağar yağmaz</Text><BeginOffset>1661</BeginOffset><EndOffset>1681</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>İlk kar yağar yağmaz sana kocaman bir parça ayırırım</Text><BeginOffset>1661</BeginOffset><EndOffset>1713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baharda kalktığında doya doya bakarsın</Text><BeginOffset>1715</BeginOffset><EndOffset>1753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kalktığında</Text><BeginOffset>1723</BeginOffset><EndOffset>1734</EndOffset></Span></Conn>
    <Arg1><Span><Text>doya doya bakarsın</Text><BeginOffset>1735</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baharda kalktığında</Text><BeginOffset>1715</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Baharda kalktığında doya doya bakarsın</Text><BeginOffset>1715</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık o kadar yorgundu ki teşekkür bile edemeden uyuyakaldı</Text><BeginOffset>1756</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>1765</BeginOffset><EndOffset>1772</EndOffset></Span><Span><Text>ki</Text><BeginOffset>1782</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pıtırcık</Text><BeginOffset>1756</BeginOffset><EndOffset>1764</EndOffset></Span><Span><Text>yorgundu</Text><BeginOffset>1773</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teşekkür bile edemeden uyuyakaldı</Text><BeginOffset>1785</BeginOffset><EndOffset>1818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>edemeden</Text><BeginOffset>1799</BeginOffset><EndOffset>1807</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyuyakaldı</Text><BeginOffset>1808</BeginOffset><EndOffset>1818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teşekkür bile edemeden</Text><BeginOffset>1785</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pıtırcık o kadar yorgundu ki teşekkür bile edemeden uyuyakaldı</Text><BeginOffset>1756</BeginOffset><EndOffset>1818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sincap sözünü tuttu</Text><BeginOffset>1820</BeginOffset><EndOffset>1839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sincap sözünü tuttu</Text><BeginOffset>1820</BeginOffset><EndOffset>1839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın ilk karından en temiz, en parlak topağı seçti ve onu boş bir ceviz kabuğuna doldurdu</Text><BeginOffset>1841</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1893</BeginOffset><EndOffset>1895</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kışın ilk karından en temiz, en parlak topağı seçti</Text><BeginOffset>1841</BeginOffset><EndOffset>1892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu boş bir ceviz kabuğuna doldurdu</Text><BeginOffset>1896</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kışın ilk karından en temiz, en parlak topağı seçti ve onu boş bir ceviz kabuğuna doldurdu</Text><BeginOffset>1841</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse almasın diye kabuğu kovuğunun en dibine sakladı</Text><BeginOffset>1933</BeginOffset><EndOffset>1986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>1947</BeginOffset><EndOffset>1951</EndOffset></Span></Conn>
    <Arg1><Span><Text>kabuğu kovuğunun en dibine sakladı</Text><BeginOffset>1952</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse almasın</Text><BeginOffset>1933</BeginOffset><EndOffset>1946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>1988</BeginOffset><EndOffset>1993</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse almasın diye kabuğu kovuğunun en dibine sakladı</Text><BeginOffset>1933</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstünü yosundan bir yorganla güzelce örttü</Text><BeginOffset>1994</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta üstünü yosundan bir yorganla güzelce örttü</Text><BeginOffset>1988</BeginOffset><EndOffset>2036</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz olacakları tahmin ettiniz, değil mi</Text><BeginOffset>2038</BeginOffset><EndOffset>2077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Siz olacakları tahmin ettiniz, değil mi</Text><BeginOffset>2038</BeginOffset><EndOffset>2077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zavallı sincap edememişti</Text><BeginOffset>2079</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zavallı sincap edememişti</Text><BeginOffset>2079</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yıl kış çok uzun sürdü</Text><BeginOffset>2106</BeginOffset><EndOffset>2130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>O yıl kış çok uzun sürdü</Text><BeginOffset>2106</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Derenin üstü cam gibi bir buzla kaplandı, çamların dalları karın ağırlığından yerlere kadar eğildi</Text><BeginOffset>2132</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Derenin üstü cam gibi bir buzla kaplandı</Text><BeginOffset>2132</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamların dalları karın ağırlığından yerlere kadar eğildi</Text><BeginOffset>2174</BeginOffset><EndOffset>2230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Derenin üstü cam gibi bir buzla kaplandı, çamların dalları karın ağırlığından yerlere kadar eğildi</Text><BeginOffset>2132</BeginOffset><EndOffset>2230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ormanın kışı uyanık geçiren bütün hayvanları sincabın kovuğundaki hazineyi duymuştu</Text><BeginOffset>2232</BeginOffset><EndOffset>2315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ormanın kışı uyanık geçiren bütün hayvanları sincabın kovuğundaki hazineyi duymuştu</Text><BeginOffset>2232</BeginOffset><EndOffset>2315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tavşan, tilki ve kızılgerdan sırayla ziyarete geldiler</Text><BeginOffset>2317</BeginOffset><EndOffset>2371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Tavşan, tilki ve kızılgerdan sırayla ziyarete geldiler</Text><BeginOffset>2317</BeginOffset><EndOffset>2371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fındıkkıran hiçbirine yosun yorganın ucunu bile kaldırtmadı</Text><BeginOffset>2373</BeginOffset><EndOffset>2432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fındıkkıran hiçbirine yosun yorganın ucunu bile kaldırtmadı</Text><BeginOffset>2373</BeginOffset><EndOffset>2432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kar, kütüğün altında mışıl mışıl uyuyan küçük arkadaşı için ayrılmış bir emanetti</Text><BeginOffset>2434</BeginOffset><EndOffset>2518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>o sırada</Text><BeginOffset>2529</BeginOffset><EndOffset>2537</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tavşan, tilki ve kızılgerdan sırayla ziyarete geldiler. Fındıkkıran hiçbirine yosun yorganın ucunu bile kaldırtmadı. Bu kar, kütüğün altında mışıl mışıl uyuyan küçük arkadaşı için ayrılmış bir emanetti</Text><BeginOffset>2317</BeginOffset><EndOffset>2518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık o sırada rüyasında, gökten inen bembeyaz, tombul solucanlar görüyordu</Text><BeginOffset>2520</BeginOffset><EndOffset>2598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pıtırcık o sırada rüyasında, gökten inen bembeyaz, tombul solucanlar görüyordu</Text><BeginOffset>2520</BeginOffset><EndOffset>2598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günler yavaş yavaş uzadı ve saçaklardaki buzlar şıp şıp damlamaya başladı</Text><BeginOffset>2600</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2625</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günler yavaş yavaş uzadı</Text><BeginOffset>2600</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saçaklardaki buzlar şıp şıp damlamaya başladı</Text><BeginOffset>2628</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Günler yavaş yavaş uzadı ve saçaklardaki buzlar şıp şıp damlamaya başladı</Text><BeginOffset>2600</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlkbaharın ilk ılık sabahında Pıtırcık, yüzünü bile yıkamadan arkadaşının ağacına koştu</Text><BeginOffset>2675</BeginOffset><EndOffset>2762</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yıkamadan</Text><BeginOffset>2727</BeginOffset><EndOffset>2736</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkadaşının ağacına koştu</Text><BeginOffset>2737</BeginOffset><EndOffset>2762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü bile yıkamadan</Text><BeginOffset>2715</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İlkbaharın ilk ılık sabahında Pıtırcık, yüzünü bile yıkamadan arkadaşının ağacına koştu</Text><BeginOffset>2675</BeginOffset><EndOffset>2762</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkisi birlikte yosunu kaldırdılar</Text><BeginOffset>2764</BeginOffset><EndOffset>2797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İkisi birlikte yosunu kaldırdılar</Text><BeginOffset>2764</BeginOffset><EndOffset>2797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabuğun dibinde bir damlacık sudan başka hiçbir şey yoktu</Text><BeginOffset>2799</BeginOffset><EndOffset>2856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kabuğun dibinde bir damlacık sudan başka hiçbir şey yoktu</Text><BeginOffset>2799</BeginOffset><EndOffset>2856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sincabın kulakları düştü, gözleri yaşlarla doldu</Text><BeginOffset>2858</BeginOffset><EndOffset>2906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sincabın kulakları düştü</Text><BeginOffset>2858</BeginOffset><EndOffset>2882</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözleri yaşlarla doldu</Text><BeginOffset>2884</BeginOffset><EndOffset>2906</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2917</BeginOffset><EndOffset>2919</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sincabın kulakları düştü, gözleri yaşlarla doldu</Text><BeginOffset>2858</BeginOffset><EndOffset>2906</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık</Text><BeginOffset>2908</BeginOffset><EndOffset>2916</EndOffset></Span><Span><Text>çok üzülmüştü</Text><BeginOffset>2920</BeginOffset><EndOffset>2933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2935</BeginOffset><EndOffset>2940</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pıtırcık da çok üzülmüştü</Text><BeginOffset>2908</BeginOffset><EndOffset>2933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkadaşı daha fazla utanmasın diye bunu belli etmedi</Text><BeginOffset>2941</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2971</BeginOffset><EndOffset>2975</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu belli etmedi</Text><BeginOffset>2976</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat arkadaşı daha fazla utanmasın</Text><BeginOffset>2935</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>bunu belli etmedi</Text><BeginOffset>2976</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyu kokladı ve çok serin bir kar olduğunu söyledi</Text><BeginOffset>2995</BeginOffset><EndOffset>3045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3008</BeginOffset><EndOffset>3010</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suyu kokladı</Text><BeginOffset>2995</BeginOffset><EndOffset>3007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok serin bir kar olduğunu söyledi</Text><BeginOffset>3011</BeginOffset><EndOffset>3045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>Tam o sırada</Text><BeginOffset>3047</BeginOffset><EndOffset>3059</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suyu kokladı ve çok serin bir kar olduğunu söyledi</Text><BeginOffset>2995</BeginOffset><EndOffset>3045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tepelerin ardından bir rüzgâr esti</Text><BeginOffset>3060</BeginOffset><EndOffset>3094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tam o sırada tepelerin ardından bir rüzgâr esti</Text><BeginOffset>3047</BeginOffset><EndOffset>3094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yamaçtaki yaşlı erik ağacı baştan aşağı çiçek açmıştı</Text><BeginOffset>3096</BeginOffset><EndOffset>3149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yamaçtaki yaşlı erik ağacı baştan aşağı çiçek açmıştı</Text><BeginOffset>3096</BeginOffset><EndOffset>3149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dallar sallanınca binlerce beyaz yaprakçık havalandı ve döne döne iki arkadaşın üstüne inmeye başladı</Text><BeginOffset>3151</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sallanınca</Text><BeginOffset>3158</BeginOffset><EndOffset>3168</EndOffset></Span></Conn>
    <Arg1><Span><Text>binlerce beyaz yaprakçık havalandı ve döne döne iki arkadaşın üstüne inmeye başladı</Text><BeginOffset>3169</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dallar sallanınca</Text><BeginOffset>3151</BeginOffset><EndOffset>3168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3204</BeginOffset><EndOffset>3206</EndOffset></Span></Conn>
    <Arg1><Span><Text>binlerce beyaz yaprakçık havalandı</Text><BeginOffset>3169</BeginOffset><EndOffset>3203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>döne döne iki arkadaşın üstüne inmeye başladı</Text><BeginOffset>3207</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>binlerce beyaz yaprakçık havalandı ve döne döne iki arkadaşın üstüne inmeye başladı</Text><BeginOffset>3169</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çimenler, taşlar, devrik kütük, her yer bembeyaz oldu</Text><BeginOffset>3254</BeginOffset><EndOffset>3307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Çimenler, taşlar, devrik kütük, her yer bembeyaz oldu</Text><BeginOffset>3254</BeginOffset><EndOffset>3307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte böyle!" diye bağırdı sincap</Text><BeginOffset>3310</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>İşte böyle!" diye bağırdı sincap</Text><BeginOffset>3310</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tıpkı böyle yağıyor</Text><BeginOffset>3345</BeginOffset><EndOffset>3364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3366</BeginOffset><EndOffset>3372</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tıpkı böyle yağıyor</Text><BeginOffset>3345</BeginOffset><EndOffset>3364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun kokusu daha güzel</Text><BeginOffset>3373</BeginOffset><EndOffset>3396</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız bunun kokusu daha güzel</Text><BeginOffset>3366</BeginOffset><EndOffset>3396</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pıtırcık, dikenlerine takılan çiçekleri o gün akşama kadar silkelemedi</Text><BeginOffset>3399</BeginOffset><EndOffset>3469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Pıtırcık, dikenlerine takılan çiçekleri o gün akşama kadar silkelemedi</Text><BeginOffset>3399</BeginOffset><EndOffset>3469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün ormanda sırtı beyaz benekli bir kirpiye rastlarsanız ona karı sorun</Text><BeginOffset>3471</BeginOffset><EndOffset>3546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>rastlarsanız</Text><BeginOffset>3519</BeginOffset><EndOffset>3531</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona karı sorun</Text><BeginOffset>3532</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gün ormanda sırtı beyaz benekli bir kirpiye rastlarsanız</Text><BeginOffset>3471</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Bir gün ormanda sırtı beyaz benekli bir kirpiye rastlarsanız ona karı sorun</Text><BeginOffset>3471</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size uzun uzun, ılık ve erik kokulu bir şey anlatacaktır</Text><BeginOffset>3548</BeginOffset><EndOffset>3604</EndOffset></Span></Arg2>
  </Relation>
</Document>
