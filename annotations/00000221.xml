<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>102</BeginOffset><EndOffset>104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çocukluğumun geçtiği sokaktan geçen hafta yirmi yıl aradan sonra yeniden yürüdüm</Text><BeginOffset>21</BeginOffset><EndOffset>101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir süre neyin eksik olduğunu bulamadım</Text><BeginOffset>105</BeginOffset><EndOffset>144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve bir süre neyin eksik olduğunu bulamadım</Text><BeginOffset>102</BeginOffset><EndOffset>144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Apartmanlar yerli yerindeydi, köşedeki bakkal bile dayanmıştı</Text><BeginOffset>146</BeginOffset><EndOffset>207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Apartmanlar yerli yerindeydi</Text><BeginOffset>146</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köşedeki bakkal bile dayanmıştı</Text><BeginOffset>176</BeginOffset><EndOffset>207</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>209</BeginOffset><EndOffset>216</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve bir süre neyin eksik olduğunu bulamadım. Apartmanlar yerli yerindeydi, köşedeki bakkal bile dayanmıştı</Text><BeginOffset>102</BeginOffset><EndOffset>207</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başımı kaldırınca anladım</Text><BeginOffset>217</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kaldırınca</Text><BeginOffset>224</BeginOffset><EndOffset>234</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladım</Text><BeginOffset>235</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda başımı kaldırınca</Text><BeginOffset>209</BeginOffset><EndOffset>234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>anladım</Text><BeginOffset>235</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokakta tek bir açık balkon kalmamıştı</Text><BeginOffset>244</BeginOffset><EndOffset>282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sokakta tek bir açık balkon kalmamıştı</Text><BeginOffset>244</BeginOffset><EndOffset>282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimi beyaz plastik doğramayla, kimi füme camla, hepsi birer birer evlerin içine çekilmişti</Text><BeginOffset>284</BeginOffset><EndOffset>374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>adeta</Text><BeginOffset>384</BeginOffset><EndOffset>389</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimi beyaz plastik doğramayla, kimi füme camla, hepsi birer birer evlerin içine çekilmişti</Text><BeginOffset>284</BeginOffset><EndOffset>374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binalar</Text><BeginOffset>376</BeginOffset><EndOffset>383</EndOffset></Span><Span><Text>ellerini ceplerine sokmuştu</Text><BeginOffset>390</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Binalar adeta ellerini ceplerine sokmuştu</Text><BeginOffset>376</BeginOffset><EndOffset>417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden o yüz metreyi, en az beş teyzeye nereden geldiğinizin hesabını vermeden geçemezdiniz</Text><BeginOffset>419</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>vermeden</Text><BeginOffset>490</BeginOffset><EndOffset>498</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçemezdiniz</Text><BeginOffset>499</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden o yüz metreyi, en az beş teyzeye nereden geldiğinizin hesabını vermeden</Text><BeginOffset>419</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Eskiden o yüz metreyi, en az beş teyzeye nereden geldiğinizin hesabını vermeden geçemezdiniz</Text><BeginOffset>419</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kez beni bir güvenlik kamerasından başka gören olmadı</Text><BeginOffset>513</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kez beni bir güvenlik kamerasından başka gören olmadı</Text><BeginOffset>513</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balkon bize apartmanla birlikte gelmiş olsa da onu kendimize benzetmekte gecikmedik</Text><BeginOffset>571</BeginOffset><EndOffset>654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa da</Text><BeginOffset>610</BeginOffset><EndOffset>617</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kendimize benzetmekte gecikmedik</Text><BeginOffset>618</BeginOffset><EndOffset>654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balkon bize apartmanla birlikte gelmiş olsa</Text><BeginOffset>571</BeginOffset><EndOffset>614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>onu kendimize benzetmekte gecikmedik</Text><BeginOffset>618</BeginOffset><EndOffset>654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Avrupalı mimarın cepheye süs olsun diye çizdiği o çıkıntı, köyden yeni gelmiş ailelerin elinde küçültülmüş bir avluya dönüştü</Text><BeginOffset>656</BeginOffset><EndOffset>781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>691</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>çizdiği o çıkıntı, köyden yeni gelmiş ailelerin elinde küçültülmüş bir avluya dönüştü</Text><BeginOffset>696</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cepheye süs olsun</Text><BeginOffset>673</BeginOffset><EndOffset>690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Avrupalı mimarın cepheye süs olsun diye çizdiği o çıkıntı, köyden yeni gelmiş ailelerin elinde küçültülmüş bir avluya dönüştü</Text><BeginOffset>656</BeginOffset><EndOffset>781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada biber kurutuldu, halı dövüldü, yağ tenekelerinde domates yetiştirildi</Text><BeginOffset>783</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Orada biber kurutuldu</Text><BeginOffset>783</BeginOffset><EndOffset>804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>halı dövüldü</Text><BeginOffset>806</BeginOffset><EndOffset>818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>halı dövüldü</Text><BeginOffset>806</BeginOffset><EndOffset>818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağ tenekelerinde domates yetiştirildi</Text><BeginOffset>820</BeginOffset><EndOffset>858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>860</BeginOffset><EndOffset>865</EndOffset></Span></Conn>
    <Arg1><Span><Text>Orada biber kurutuldu, halı dövüldü, yağ tenekelerinde domates yetiştirildi</Text><BeginOffset>783</BeginOffset><EndOffset>858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurban bayramından önce birkaç gün koç ağırlayan balkonlar gördük</Text><BeginOffset>866</BeginOffset><EndOffset>931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Hatta kurban bayramından önce birkaç gün koç ağırlayan balkonlar gördük</Text><BeginOffset>860</BeginOffset><EndOffset>931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İpin ucundaki sepet, bugünün eve teslim uygulamalarının yaptığı her işi komisyonsuz yapardı</Text><BeginOffset>933</BeginOffset><EndOffset>1024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1026</BeginOffset><EndOffset>1030</EndOffset></Span></Conn>
    <Arg1><Span><Text>Avrupalı mimarın cepheye süs olsun diye çizdiği o çıkıntı, köyden yeni gelmiş ailelerin elinde küçültülmüş bir avluya dönüştü. Orada biber kurutuldu, halı dövüldü, yağ tenekelerinde domates yetiştirildi. Hatta kurban bayramından önce birkaç gün koç ağırlayan balkonlar gördük. İpin ucundaki sepet, bugünün eve teslim uygulamalarının yaptığı her işi komisyonsuz yapardı</Text><BeginOffset>656</BeginOffset><EndOffset>1024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu üç metrekare, şehre taşınmış ama topraktan henüz vazgeçmemiş bir toplumun ara durağıydı</Text><BeginOffset>1031</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1063</BeginOffset><EndOffset>1066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani bu üç metrekare, şehre taşınmış</Text><BeginOffset>1026</BeginOffset><EndOffset>1062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>topraktan henüz vazgeçmemiş bir toplumun ara durağıydı</Text><BeginOffset>1067</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1137</BeginOffset><EndOffset>1140</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani bu üç metrekare, şehre taşınmış ama topraktan henüz vazgeçmemiş bir toplumun ara durağıydı</Text><BeginOffset>1026</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl marifeti</Text><BeginOffset>1123</BeginOffset><EndOffset>1136</EndOffset></Span><Span><Text>başkaydı</Text><BeginOffset>1141</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl marifeti ise başkaydı</Text><BeginOffset>1123</BeginOffset><EndOffset>1149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balkondaki insan ne tam evdedir ne de sokağa çıkmış sayılır</Text><BeginOffset>1151</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1168</BeginOffset><EndOffset>1170</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1183</BeginOffset><EndOffset>1188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balkondaki insan</Text><BeginOffset>1151</BeginOffset><EndOffset>1167</EndOffset></Span><Span><Text>tam evdedir</Text><BeginOffset>1171</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokağa çıkmış sayılır</Text><BeginOffset>1189</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Balkondaki insan ne tam evdedir ne de sokağa çıkmış sayılır</Text><BeginOffset>1151</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pijamayla oturabilir, gene de memleket meselelerine katılabilir</Text><BeginOffset>1212</BeginOffset><EndOffset>1275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gene de</Text><BeginOffset>1234</BeginOffset><EndOffset>1241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Pijamayla oturabilir</Text><BeginOffset>1212</BeginOffset><EndOffset>1232</EndOffset></Span></Arg1>
    <Arg2><Span><Text>memleket meselelerine katılabilir</Text><BeginOffset>1242</BeginOffset><EndOffset>1275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Pijamayla oturabilir, gene de memleket meselelerine katılabilir</Text><BeginOffset>1212</BeginOffset><EndOffset>1275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Misafirlikte olduğu gibi ikram, kıyafet, iadeiziyaret derdi yoktur</Text><BeginOffset>1277</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1297</BeginOffset><EndOffset>1301</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikram, kıyafet, iadeiziyaret derdi yoktur</Text><BeginOffset>1302</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Misafirlikte olduğu</Text><BeginOffset>1277</BeginOffset><EndOffset>1296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Misafirlikte olduğu gibi ikram, kıyafet, iadeiziyaret derdi yoktur</Text><BeginOffset>1277</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sohbetten sıkıldığı an ocakta yemeği olduğunu söyleyip içeri girer</Text><BeginOffset>1345</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>söyleyip</Text><BeginOffset>1391</BeginOffset><EndOffset>1399</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeri girer</Text><BeginOffset>1400</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sohbetten sıkıldığı an ocakta yemeği olduğunu söyleyip</Text><BeginOffset>1345</BeginOffset><EndOffset>1399</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>1413</BeginOffset><EndOffset>1422</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balkondaki insan ne tam evdedir ne de sokağa çıkmış sayılır. Pijamayla oturabilir, gene de memleket meselelerine katılabilir. Misafirlikte olduğu gibi ikram, kıyafet, iadeiziyaret derdi yoktur; sohbetten sıkıldığı an ocakta yemeği olduğunu söyleyip içeri girer</Text><BeginOffset>1151</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evden pek çıkamayan kadınlar ve yaşlılar şehir hayatına bu locadan dahil olurdu</Text><BeginOffset>1423</BeginOffset><EndOffset>1502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1510</BeginOffset><EndOffset>1512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özellikle evden pek çıkamayan kadınlar ve yaşlılar şehir hayatına bu locadan dahil olurdu</Text><BeginOffset>1413</BeginOffset><EndOffset>1502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokak</Text><BeginOffset>1504</BeginOffset><EndOffset>1509</EndOffset></Span><Span><Text>bundan kârlı çıkardı</Text><BeginOffset>1513</BeginOffset><EndOffset>1533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sokak da bundan kârlı çıkardı</Text><BeginOffset>1504</BeginOffset><EndOffset>1533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıda birileri fasulye ayıkladığı sürece aşağıda hiçbir çocuk kaybolmaz, hiçbir yabancı fazla oyalanmazdı</Text><BeginOffset>1535</BeginOffset><EndOffset>1643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>1572</BeginOffset><EndOffset>1578</EndOffset></Span></Conn>
    <Arg1><Span><Text>aşağıda hiçbir çocuk kaybolmaz, hiçbir yabancı fazla oyalanmazdı</Text><BeginOffset>1579</BeginOffset><EndOffset>1643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıda birileri fasulye ayıkladığı</Text><BeginOffset>1535</BeginOffset><EndOffset>1571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>aşağıda hiçbir çocuk kaybolmaz</Text><BeginOffset>1579</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yabancı fazla oyalanmazdı</Text><BeginOffset>1611</BeginOffset><EndOffset>1643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Yukarıda birileri fasulye ayıkladığı sürece aşağıda hiçbir çocuk kaybolmaz, hiçbir yabancı fazla oyalanmazdı</Text><BeginOffset>1535</BeginOffset><EndOffset>1643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşı komşumuz Münevver Hanım'ın felç geçirdiği, sardunyalarını saat dokuzda sulamamasından anlaşılmıştı</Text><BeginOffset>1645</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>1762</BeginOffset><EndOffset>1774</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karşı komşumuz Münevver Hanım'ın felç geçirdiği, sardunyalarını saat dokuzda sulamamasından anlaşılmıştı</Text><BeginOffset>1645</BeginOffset><EndOffset>1749</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her balkon</Text><BeginOffset>1751</BeginOffset><EndOffset>1761</EndOffset></Span><Span><Text>bir ilan tahtasıydı</Text><BeginOffset>1775</BeginOffset><EndOffset>1794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her balkon aynı zamanda bir ilan tahtasıydı</Text><BeginOffset>1751</BeginOffset><EndOffset>1794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İpteki minicik zıbınlar doğumu, asker fanilaları izne gelen oğlu haber verirdi</Text><BeginOffset>1796</BeginOffset><EndOffset>1874</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>İpteki minicik zıbınlar doğumu, asker fanilaları izne gelen oğlu haber verirdi</Text><BeginOffset>1796</BeginOffset><EndOffset>1874</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çamaşırın asılış sırası bile bir ahlak meselesi sayılırdı</Text><BeginOffset>1876</BeginOffset><EndOffset>1933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çamaşırın asılış sırası bile bir ahlak meselesi sayılırdı</Text><BeginOffset>1876</BeginOffset><EndOffset>1933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşaflar öne gerilir, iç çamaşırları onların arkasına gizlenirdi</Text><BeginOffset>1935</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Çarşaflar öne gerilir</Text><BeginOffset>1935</BeginOffset><EndOffset>1956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iç çamaşırları onların arkasına gizlenirdi</Text><BeginOffset>1958</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çarşaflar öne gerilir, iç çamaşırları onların arkasına gizlenirdi</Text><BeginOffset>1935</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz gecelerinde bütün sokak aynı diziyi açık kapılardan dinler, aynı anda gülerdi</Text><BeginOffset>2002</BeginOffset><EndOffset>2083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yaz gecelerinde bütün sokak aynı diziyi açık kapılardan dinler</Text><BeginOffset>2002</BeginOffset><EndOffset>2064</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı anda gülerdi</Text><BeginOffset>2066</BeginOffset><EndOffset>2083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yaz gecelerinde bütün sokak aynı diziyi açık kapılardan dinler, aynı anda gülerdi</Text><BeginOffset>2002</BeginOffset><EndOffset>2083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karpuzun kesildiği ev kokusundan belli olurdu</Text><BeginOffset>2085</BeginOffset><EndOffset>2130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karpuzun kesildiği ev kokusundan belli olurdu</Text><BeginOffset>2085</BeginOffset><EndOffset>2130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki böyle bir nimetten niçin vazgeçtik</Text><BeginOffset>2132</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>niçin</Text><BeginOffset>2156</BeginOffset><EndOffset>2161</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyden önce evlere sığamaz olduk</Text><BeginOffset>2173</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki böyle bir nimetten niçin vazgeçtik</Text><BeginOffset>2132</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her şeyden önce evlere sığamaz olduk</Text><BeginOffset>2173</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşya çoğaldıkça ütü masasına, ikinci buzdolabına, bir kez binilmiş kondisyon bisikletine yer gerekti</Text><BeginOffset>2211</BeginOffset><EndOffset>2311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çoğaldıkça</Text><BeginOffset>2216</BeginOffset><EndOffset>2226</EndOffset></Span></Conn>
    <Arg1><Span><Text>ütü masasına, ikinci buzdolabına, bir kez binilmiş kondisyon bisikletine yer gerekti</Text><BeginOffset>2227</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eşya çoğaldıkça</Text><BeginOffset>2211</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Her şeyden önce evlere sığamaz olduk. Eşya çoğaldıkça ütü masasına, ikinci buzdolabına, bir kez binilmiş kondisyon bisikletine yer gerekti</Text><BeginOffset>2173</BeginOffset><EndOffset>2311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokağın kendisi de seyredilecek bir şey olmaktan çıktı</Text><BeginOffset>2313</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sokağın kendisi de seyredilecek bir şey olmaktan çıktı</Text><BeginOffset>2313</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar çekilip yerlerini park etmiş arabalara bırakınca locanın karşısında sahne kalmadı</Text><BeginOffset>2369</BeginOffset><EndOffset>2459</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>çekilip</Text><BeginOffset>2378</BeginOffset><EndOffset>2385</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerlerini park etmiş arabalara bırakınca</Text><BeginOffset>2386</BeginOffset><EndOffset>2426</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çekilip</Text><BeginOffset>2378</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bırakınca</Text><BeginOffset>2417</BeginOffset><EndOffset>2426</EndOffset></Span></Conn>
    <Arg1><Span><Text>locanın karşısında sahne kalmadı</Text><BeginOffset>2427</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çocuklar çekilip yerlerini park etmiş arabalara bırakınca</Text><BeginOffset>2369</BeginOffset><EndOffset>2426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir başka sebep</Text><BeginOffset>2461</BeginOffset><EndOffset>2476</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şeyden önce evlere sığamaz olduk. Eşya çoğaldıkça ütü masasına, ikinci buzdolabına, bir kez binilmiş kondisyon bisikletine yer gerekti. Sokağın kendisi de seyredilecek bir şey olmaktan çıktı. Çocuklar çekilip yerlerini park etmiş arabalara bırakınca locanın karşısında sahne kalmadı</Text><BeginOffset>2173</BeginOffset><EndOffset>2459</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o meşhur gözetimin herkese aynı derecede tatlı gelmemesiydi</Text><BeginOffset>2478</BeginOffset><EndOffset>2537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bir başka sebep, o meşhur gözetimin herkese aynı derecede tatlı gelmemesiydi</Text><BeginOffset>2461</BeginOffset><EndOffset>2537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve kaçta döndüğü bütün mahallece bilinen genç kızlar büyüdüler ve ilk iş olarak kendi balkonlarını kapattılar</Text><BeginOffset>2539</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2603</BeginOffset><EndOffset>2605</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eve kaçta döndüğü bütün mahallece bilinen genç kızlar büyüdüler</Text><BeginOffset>2539</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk iş olarak kendi balkonlarını kapattılar</Text><BeginOffset>2606</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eve kaçta döndüğü bütün mahallece bilinen genç kızlar büyüdüler ve ilk iş olarak kendi balkonlarını kapattılar</Text><BeginOffset>2539</BeginOffset><EndOffset>2649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları suçlayamam</Text><BeginOffset>2651</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>2670</BeginOffset><EndOffset>2674</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onları suçlayamam</Text><BeginOffset>2651</BeginOffset><EndOffset>2668</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de onlardan biriyim</Text><BeginOffset>2675</BeginOffset><EndOffset>2698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>zira ben de onlardan biriyim</Text><BeginOffset>2670</BeginOffset><EndOffset>2698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta ölçü almaya geldiğinde camın en koyusunu seçtiğimi gayet iyi hatırlıyorum</Text><BeginOffset>2700</BeginOffset><EndOffset>2778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>2717</BeginOffset><EndOffset>2727</EndOffset></Span></Conn>
    <Arg1><Span><Text>camın en koyusunu seçtiğimi gayet iyi hatırlıyorum</Text><BeginOffset>2728</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Usta ölçü almaya geldiğinde</Text><BeginOffset>2700</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Usta ölçü almaya geldiğinde camın en koyusunu seçtiğimi gayet iyi hatırlıyorum</Text><BeginOffset>2700</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni yapılan kulelerde kapatılacak bir şey de bulunmuyor</Text><BeginOffset>2780</BeginOffset><EndOffset>2836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yeni yapılan kulelerde kapatılacak bir şey de bulunmuyor</Text><BeginOffset>2780</BeginOffset><EndOffset>2836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müteahhitler o alanı dışarıda bırakmaktansa salona katmayı tercih ediyor</Text><BeginOffset>2838</BeginOffset><EndOffset>2910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>bırakmaktansa</Text><BeginOffset>2868</BeginOffset><EndOffset>2881</EndOffset></Span></Conn>
    <Arg1><Span><Text>salona katmayı tercih ediyor</Text><BeginOffset>2882</BeginOffset><EndOffset>2910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o alanı dışarıda bırakmaktansa</Text><BeginOffset>2851</BeginOffset><EndOffset>2881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Müteahhitler o alanı dışarıda bırakmaktansa salona katmayı tercih ediyor</Text><BeginOffset>2838</BeginOffset><EndOffset>2910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye, Fransız balkonu denen, pencerenin önüne vidalanmış bir korkuluk kalıyor</Text><BeginOffset>2912</BeginOffset><EndOffset>2991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>2993</BeginOffset><EndOffset>2998</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müteahhitler o alanı dışarıda bırakmaktansa salona katmayı tercih ediyor. Geriye, Fransız balkonu denen, pencerenin önüne vidalanmış bir korkuluk kalıyor</Text><BeginOffset>2838</BeginOffset><EndOffset>2991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi sekizinci katta gerçek bir balkonunuz olsa bile oradan kimseye laf atamazsınız</Text><BeginOffset>2999</BeginOffset><EndOffset>3083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>olsa bile</Text><BeginOffset>3043</BeginOffset><EndOffset>3052</EndOffset></Span></Conn>
    <Arg1><Span><Text>oradan kimseye laf atamazsınız</Text><BeginOffset>3053</BeginOffset><EndOffset>3083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçi yirmi sekizinci katta gerçek bir balkonunuz olsa</Text><BeginOffset>2993</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçi yirmi sekizinci katta gerçek bir balkonunuz olsa bile oradan kimseye laf atamazsınız</Text><BeginOffset>2993</BeginOffset><EndOffset>3083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaybettiğimiz şeyin kıymetini, hepimizin evlere kapandığı o salgın baharında kısa bir süre için anlamıştık</Text><BeginOffset>3085</BeginOffset><EndOffset>3191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kaybettiğimiz şeyin kıymetini, hepimizin evlere kapandığı o salgın baharında kısa bir süre için anlamıştık</Text><BeginOffset>3085</BeginOffset><EndOffset>3191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllardır açılmayan camlar açılmış, koliler kenara itilmiş, iki sandalyelik yeri olanlar kendini yalı sahibi saymıştı</Text><BeginOffset>3193</BeginOffset><EndOffset>3310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yıllardır açılmayan camlar açılmış</Text><BeginOffset>3193</BeginOffset><EndOffset>3227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koliler kenara itilmiş</Text><BeginOffset>3229</BeginOffset><EndOffset>3251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>koliler kenara itilmiş</Text><BeginOffset>3229</BeginOffset><EndOffset>3251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki sandalyelik yeri olanlar kendini yalı sahibi saymıştı</Text><BeginOffset>3253</BeginOffset><EndOffset>3310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne ki</Text><BeginOffset>3312</BeginOffset><EndOffset>3317</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaybettiğimiz şeyin kıymetini, hepimizin evlere kapandığı o salgın baharında kısa bir süre için anlamıştık. Yıllardır açılmayan camlar açılmış, koliler kenara itilmiş, iki sandalyelik yeri olanlar kendini yalı sahibi saymıştı</Text><BeginOffset>3085</BeginOffset><EndOffset>3310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yasaklar kalkar kalkmaz koliler eski yerlerine döndü</Text><BeginOffset>3318</BeginOffset><EndOffset>3370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kalkar kalkmaz</Text><BeginOffset>3327</BeginOffset><EndOffset>3341</EndOffset></Span></Conn>
    <Arg1><Span><Text>koliler eski yerlerine döndü</Text><BeginOffset>3342</BeginOffset><EndOffset>3370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne ki yasaklar kalkar kalkmaz</Text><BeginOffset>3312</BeginOffset><EndOffset>3341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ne ki yasaklar kalkar kalkmaz koliler eski yerlerine döndü</Text><BeginOffset>3312</BeginOffset><EndOffset>3370</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yürüyüşten döndüğüm akşam kendi camlarımı sonuna kadar katladım</Text><BeginOffset>3372</BeginOffset><EndOffset>3437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O yürüyüşten döndüğüm akşam kendi camlarımı sonuna kadar katladım</Text><BeginOffset>3372</BeginOffset><EndOffset>3437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurutma askısını içeri alıp yerine bir tabure koydum</Text><BeginOffset>3439</BeginOffset><EndOffset>3491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>3462</BeginOffset><EndOffset>3466</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerine bir tabure koydum</Text><BeginOffset>3467</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurutma askısını içeri alıp</Text><BeginOffset>3439</BeginOffset><EndOffset>3466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kurutma askısını içeri alıp yerine bir tabure koydum</Text><BeginOffset>3439</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk üç gün egzoz solumaktan başka bir şey yapmadım</Text><BeginOffset>3493</BeginOffset><EndOffset>3543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>3521</BeginOffset><EndOffset>3526</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şey yapmadım</Text><BeginOffset>3527</BeginOffset><EndOffset>3543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk üç gün egzoz solumaktan</Text><BeginOffset>3493</BeginOffset><EndOffset>3520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İlk üç gün egzoz solumaktan başka bir şey yapmadım</Text><BeginOffset>3493</BeginOffset><EndOffset>3543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gün karşı binada bir kanat aralandı ve on iki yıldır yüzünü görmediğim bir bey, bir şey mi düşürdüğümü sordu</Text><BeginOffset>3545</BeginOffset><EndOffset>3662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3590</BeginOffset><EndOffset>3592</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dördüncü gün karşı binada bir kanat aralandı</Text><BeginOffset>3545</BeginOffset><EndOffset>3589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki yıldır yüzünü görmediğim bir bey, bir şey mi düşürdüğümü sordu</Text><BeginOffset>3593</BeginOffset><EndOffset>3662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve on iki yıldır yüzünü görmediğim bir bey, bir şey mi düşürdüğümü sordu</Text><BeginOffset>3590</BeginOffset><EndOffset>3662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece oturduğumu söyledim</Text><BeginOffset>3664</BeginOffset><EndOffset>3690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sadece oturduğumu söyledim</Text><BeginOffset>3664</BeginOffset><EndOffset>3690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz düşündükten sonra içeri girdi</Text><BeginOffset>3692</BeginOffset><EndOffset>3727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>3710</BeginOffset><EndOffset>3715</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeri girdi</Text><BeginOffset>3716</BeginOffset><EndOffset>3727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz düşündükten</Text><BeginOffset>3692</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Az sonra</Text><BeginOffset>3729</BeginOffset><EndOffset>3737</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeri girdi</Text><BeginOffset>3716</BeginOffset><EndOffset>3727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elinde bir sandalyeyle geri geldi</Text><BeginOffset>3738</BeginOffset><EndOffset>3771</EndOffset></Span></Arg2>
  </Relation>
</Document>
