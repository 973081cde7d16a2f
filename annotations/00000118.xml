<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bahçenizdeki en uzun ağacı gözünüzün önüne getirmenizi istiyorum</Text><BeginOffset>30</BeginOffset><EndOffset>94</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıcak bir günde o ağaç birkaç küvet dolusu suyu topraktan alıp en tepedeki yaprağına çıkarıyor</Text><BeginOffset>96</BeginOffset><EndOffset>190</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>154</BeginOffset><EndOffset>158</EndOffset></Span></Conn>
    <Arg1><Span><Text>en tepedeki yaprağına çıkarıyor</Text><BeginOffset>159</BeginOffset><EndOffset>190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç küvet dolusu suyu topraktan alıp</Text><BeginOffset>119</BeginOffset><EndOffset>158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sıcak bir günde o ağaç birkaç küvet dolusu suyu topraktan alıp en tepedeki yaprağına çıkarıyor</Text><BeginOffset>96</BeginOffset><EndOffset>190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir apartmanda yapmak isteseydiniz bodruma gürültülü bir pompa koymanız gerekirdi</Text><BeginOffset>192</BeginOffset><EndOffset>278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isteseydiniz</Text><BeginOffset>219</BeginOffset><EndOffset>231</EndOffset></Span></Conn>
    <Arg1><Span><Text>bodruma gürültülü bir pompa koymanız gerekirdi</Text><BeginOffset>232</BeginOffset><EndOffset>278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu bir apartmanda yapmak isteseydiniz</Text><BeginOffset>192</BeginOffset><EndOffset>231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>287</BeginOffset><EndOffset>290</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu bir apartmanda yapmak isteseydiniz bodruma gürültülü bir pompa koymanız gerekirdi</Text><BeginOffset>192</BeginOffset><EndOffset>278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağacın</Text><BeginOffset>280</BeginOffset><EndOffset>286</EndOffset></Span><Span><Text>kalbi yok, motoru yok, hareket eden tek bir parçası bile yok</Text><BeginOffset>291</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ağacın ise kalbi yok</Text><BeginOffset>280</BeginOffset><EndOffset>300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>motoru yok</Text><BeginOffset>302</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>motoru yok</Text><BeginOffset>302</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hareket eden tek bir parçası bile yok</Text><BeginOffset>314</BeginOffset><EndOffset>351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>353</BeginOffset><EndOffset>360</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ağacın ise kalbi yok, motoru yok, hareket eden tek bir parçası bile yok</Text><BeginOffset>280</BeginOffset><EndOffset>351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>suyun içinden geçtiği hücreler canlı bile değil</Text><BeginOffset>361</BeginOffset><EndOffset>408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>suyun içinden geçtiği hücreler canlı bile değil</Text><BeginOffset>361</BeginOffset><EndOffset>408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu nasıl başarıyor</Text><BeginOffset>410</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>420</BeginOffset><EndOffset>425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Suyu aşağıdan itmek yerine yukarıdan çekiyor</Text><BeginOffset>437</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bunu nasıl başarıyor</Text><BeginOffset>410</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>yerine</Text><BeginOffset>457</BeginOffset><EndOffset>463</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarıdan çekiyor</Text><BeginOffset>464</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyu aşağıdan itmek</Text><BeginOffset>437</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Suyu aşağıdan itmek yerine yukarıdan çekiyor</Text><BeginOffset>437</BeginOffset><EndOffset>481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su molekülleri birbirine tutunmayı çok sever. Yeterince ince bir borunun içinde neredeyse bir ip gibi davranırlar. Yapraktan bir molekül buharlaştığı zaman arkasındakini de biraz yukarı çeker ve bu çekiş ta köklere kadar iletilir</Text><BeginOffset>483</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Su molekülleri birbirine tutunmayı çok sever</Text><BeginOffset>483</BeginOffset><EndOffset>527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeterince ince bir borunun içinde neredeyse bir ip gibi davranırlar</Text><BeginOffset>529</BeginOffset><EndOffset>596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Yeterince ince bir borunun içinde neredeyse bir ip gibi davranırlar</Text><BeginOffset>529</BeginOffset><EndOffset>596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapraktan bir molekül buharlaştığı zaman arkasındakini de biraz yukarı çeker ve bu çekiş ta köklere kadar iletilir</Text><BeginOffset>598</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>633</BeginOffset><EndOffset>638</EndOffset></Span></Conn>
    <Arg1><Span><Text>arkasındakini de biraz yukarı çeker</Text><BeginOffset>639</BeginOffset><EndOffset>674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>buharlaştığı</Text><BeginOffset>620</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>675</BeginOffset><EndOffset>677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapraktan bir molekül buharlaştığı zaman arkasındakini de biraz yukarı çeker</Text><BeginOffset>598</BeginOffset><EndOffset>674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu çekiş ta köklere kadar iletilir</Text><BeginOffset>678</BeginOffset><EndOffset>712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>714</BeginOffset><EndOffset>718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Su molekülleri birbirine tutunmayı çok sever. Yeterince ince bir borunun içinde neredeyse bir ip gibi davranırlar. Yapraktan bir molekül buharlaştığı zaman arkasındakini de biraz yukarı çeker ve bu çekiş ta köklere kadar iletilir</Text><BeginOffset>483</BeginOffset><EndOffset>712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ormana baktığınızda, güneşin gerdiği milyarlarca görünmez ipe bakıyorsunuz</Text><BeginOffset>719</BeginOffset><EndOffset>797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığınızda</Text><BeginOffset>730</BeginOffset><EndOffset>742</EndOffset></Span></Conn>
    <Arg1><Span><Text>güneşin gerdiği milyarlarca görünmez ipe bakıyorsunuz</Text><BeginOffset>744</BeginOffset><EndOffset>797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ormana baktığınızda</Text><BeginOffset>719</BeginOffset><EndOffset>742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir ormana baktığınızda, güneşin gerdiği milyarlarca görünmez ipe bakıyorsunuz</Text><BeginOffset>719</BeginOffset><EndOffset>797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ilk kez yirmi yaşında, sıkıcı bir botanik dersinde duydum</Text><BeginOffset>799</BeginOffset><EndOffset>861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>O sırada</Text><BeginOffset>863</BeginOffset><EndOffset>871</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu ilk kez yirmi yaşında, sıkıcı bir botanik dersinde duydum</Text><BeginOffset>799</BeginOffset><EndOffset>861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diş hekimi olmayı planlıyordum</Text><BeginOffset>872</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>O sırada diş hekimi olmayı planlıyordum</Text><BeginOffset>863</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dersten çıkar çıkmaz bölümümü değiştirdim</Text><BeginOffset>904</BeginOffset><EndOffset>945</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkar çıkmaz</Text><BeginOffset>912</BeginOffset><EndOffset>924</EndOffset></Span></Conn>
    <Arg1><Span><Text>bölümümü değiştirdim</Text><BeginOffset>925</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dersten çıkar çıkmaz</Text><BeginOffset>904</BeginOffset><EndOffset>924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dersten çıkar çıkmaz bölümümü değiştirdim</Text><BeginOffset>904</BeginOffset><EndOffset>945</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem hâlâ o profesörü affetmedi</Text><BeginOffset>947</BeginOffset><EndOffset>979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>994</BeginOffset><EndOffset>997</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir ormana baktığınızda, güneşin gerdiği milyarlarca görünmez ipe bakıyorsunuz</Text><BeginOffset>719</BeginOffset><EndOffset>797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ip gibi bu da kopabilir</Text><BeginOffset>998</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Annem hâlâ o profesörü affetmedi</Text><BeginOffset>947</BeginOffset><EndOffset>979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ip gibi bu da kopabilir</Text><BeginOffset>998</BeginOffset><EndOffset>1025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>her ip gibi bu da kopabilir</Text><BeginOffset>998</BeginOffset><EndOffset>1025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak kurudukça ağaç daha sert çekmek zorunda kalır. Bir noktada içeri minicik bir hava kabarcığı sızar ve o boru devre dışı kalır</Text><BeginOffset>1027</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kurudukça</Text><BeginOffset>1034</BeginOffset><EndOffset>1043</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağaç daha sert çekmek zorunda kalır</Text><BeginOffset>1044</BeginOffset><EndOffset>1079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak kurudukça</Text><BeginOffset>1027</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Toprak kurudukça ağaç daha sert çekmek zorunda kalır</Text><BeginOffset>1027</BeginOffset><EndOffset>1079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir noktada içeri minicik bir hava kabarcığı sızar ve o boru devre dışı kalır</Text><BeginOffset>1081</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1132</BeginOffset><EndOffset>1134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir noktada içeri minicik bir hava kabarcığı sızar</Text><BeginOffset>1081</BeginOffset><EndOffset>1131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o boru devre dışı kalır</Text><BeginOffset>1135</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bir noktada içeri minicik bir hava kabarcığı sızar</Text><BeginOffset>1081</BeginOffset><EndOffset>1131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o boru devre dışı kalır</Text><BeginOffset>1135</BeginOffset><EndOffset>1158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir noktada içeri minicik bir hava kabarcığı sızar ve o boru devre dışı kalır</Text><BeginOffset>1081</BeginOffset><EndOffset>1158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç tanesini kaybetmek sorun değildir</Text><BeginOffset>1160</BeginOffset><EndOffset>1200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1202</BeginOffset><EndOffset>1207</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birkaç tanesini kaybetmek sorun değildir</Text><BeginOffset>1160</BeginOffset><EndOffset>1200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kopuş, kalan iplerin üzerindeki yükü artırır, bu da yeni kopuşlara neden olur</Text><BeginOffset>1208</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>neden olur</Text><BeginOffset>1279</BeginOffset><EndOffset>1289</EndOffset></Span></Conn>
    <Arg1><Span><Text>her kopuş, kalan iplerin üzerindeki yükü artırır</Text><BeginOffset>1208</BeginOffset><EndOffset>1256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da yeni kopuşlara neden olur</Text><BeginOffset>1258</BeginOffset><EndOffset>1289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>her kopuş, kalan iplerin üzerindeki yükü artırır, bu da yeni kopuşlara neden olur</Text><BeginOffset>1208</BeginOffset><EndOffset>1289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağacın tek bir savunması var</Text><BeginOffset>1291</BeginOffset><EndOffset>1319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ağacın tek bir savunması var</Text><BeginOffset>1291</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yapraklarındaki gözenekleri kapatabilir</Text><BeginOffset>1321</BeginOffset><EndOffset>1360</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Yapraklarındaki gözenekleri kapatabilir</Text><BeginOffset>1321</BeginOffset><EndOffset>1360</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne yazık ki yemeğini de aynı gözeneklerden alıyor</Text><BeginOffset>1362</BeginOffset><EndOffset>1411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Dolayısıyla</Text><BeginOffset>1413</BeginOffset><EndOffset>1424</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yapraklarındaki gözenekleri kapatabilir. Ne yazık ki yemeğini de aynı gözeneklerden alıyor</Text><BeginOffset>1321</BeginOffset><EndOffset>1411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurak bir yazın her sabahında korkunç bir karar veriyor</Text><BeginOffset>1425</BeginOffset><EndOffset>1480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>kurak bir yazın her sabahında korkunç bir karar veriyor</Text><BeginOffset>1425</BeginOffset><EndOffset>1480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya ağzını açıp susuzluğu göze alacak ya da kapalı tutup aç kalacak</Text><BeginOffset>1482</BeginOffset><EndOffset>1548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>1482</BeginOffset><EndOffset>1484</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1519</BeginOffset><EndOffset>1524</EndOffset></Span></Conn>
    <Arg1><Span><Text>ağzını açıp susuzluğu göze alacak</Text><BeginOffset>1485</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapalı tutup aç kalacak</Text><BeginOffset>1525</BeginOffset><EndOffset>1548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>açıp</Text><BeginOffset>1492</BeginOffset><EndOffset>1496</EndOffset></Span></Conn>
    <Arg1><Span><Text>susuzluğu göze alacak</Text><BeginOffset>1497</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya ağzını açıp</Text><BeginOffset>1482</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>1532</BeginOffset><EndOffset>1537</EndOffset></Span></Conn>
    <Arg1><Span><Text>aç kalacak</Text><BeginOffset>1538</BeginOffset><EndOffset>1548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ya da kapalı tutup</Text><BeginOffset>1519</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ya ağzını açıp susuzluğu göze alacak ya da kapalı tutup aç kalacak</Text><BeginOffset>1482</BeginOffset><EndOffset>1548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi seçimin daha akıllıca olduğunu öğrenmek istiyorduk</Text><BeginOffset>1550</BeginOffset><EndOffset>1606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg1-as-goal" type="ALTLEX">
    <Conn><Span><Text>Bunun için de</Text><BeginOffset>1608</BeginOffset><EndOffset>1621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hangi seçimin daha akıllıca olduğunu öğrenmek istiyorduk</Text><BeginOffset>1550</BeginOffset><EndOffset>1606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ormanın üzerine çatı yaptık</Text><BeginOffset>1622</BeginOffset><EndOffset>1653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun için de bir ormanın üzerine çatı yaptık</Text><BeginOffset>1608</BeginOffset><EndOffset>1653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten</Text><BeginOffset>1655</BeginOffset><EndOffset>1664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunun için de bir ormanın üzerine çatı yaptık. Gerçekten</Text><BeginOffset>1608</BeginOffset><EndOffset>1664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım futbol sahası büyüklüğünde bir alanda, gövdelerin arasına şeffaf oluklar döşeyerek yağmurun yarısını dışarı akıttık</Text><BeginOffset>1666</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>döşeyerek</Text><BeginOffset>1745</BeginOffset><EndOffset>1754</EndOffset></Span></Conn>
    <Arg1><Span><Text>yağmurun yarısını dışarı akıttık</Text><BeginOffset>1755</BeginOffset><EndOffset>1787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarım futbol sahası büyüklüğünde bir alanda, gövdelerin arasına şeffaf oluklar döşeyerek</Text><BeginOffset>1666</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1789</BeginOffset><EndOffset>1794</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yarım futbol sahası büyüklüğünde bir alanda, gövdelerin arasına şeffaf oluklar döşeyerek yağmurun yarısını dışarı akıttık</Text><BeginOffset>1666</BeginOffset><EndOffset>1787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ağacı bir yoğun bakım hastası gibi kablolara bağladık</Text><BeginOffset>1795</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>her ağacı bir yoğun bakım hastası gibi kablolara bağladık</Text><BeginOffset>1795</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bellerine, saç telinden ince değişimleri ölçen kemerler taktık</Text><BeginOffset>1854</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bellerine, saç telinden ince değişimleri ölçen kemerler taktık</Text><BeginOffset>1854</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağaçların her öğleden sonra biraz inceldiğini biliyor muydunuz</Text><BeginOffset>1918</BeginOffset><EndOffset>1980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ağaçların her öğleden sonra biraz inceldiğini biliyor muydunuz</Text><BeginOffset>1918</BeginOffset><EndOffset>1980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gündüz kendi depolarından içiyorlar, gece de yeniden doluyorlar</Text><BeginOffset>1982</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2024</BeginOffset><EndOffset>2026</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gündüz kendi depolarından içiyorlar</Text><BeginOffset>1982</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gece</Text><BeginOffset>2019</BeginOffset><EndOffset>2023</EndOffset></Span><Span><Text>yeniden doluyorlar</Text><BeginOffset>2027</BeginOffset><EndOffset>2045</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Gündüz kendi depolarından içiyorlar, gece de yeniden doluyorlar</Text><BeginOffset>1982</BeginOffset><EndOffset>2045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grafiğe baktığınızda çok yavaş nefes alan birini izliyormuşsunuz gibi geliyor</Text><BeginOffset>2047</BeginOffset><EndOffset>2124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığınızda</Text><BeginOffset>2055</BeginOffset><EndOffset>2067</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok yavaş nefes alan birini izliyormuşsunuz gibi geliyor</Text><BeginOffset>2068</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grafiğe baktığınızda</Text><BeginOffset>2047</BeginOffset><EndOffset>2067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Grafiğe baktığınızda çok yavaş nefes alan birini izliyormuşsunuz gibi geliyor</Text><BeginOffset>2047</BeginOffset><EndOffset>2124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatının altında iki tür vardı</Text><BeginOffset>2126</BeginOffset><EndOffset>2155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çatının altında iki tür vardı</Text><BeginOffset>2126</BeginOffset><EndOffset>2155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çamlar tedbirliydi. İlk kuraklık belirtisinde kepenkleri indiriyorlardı. Meşeler ise kumarbazdı; iplerinin bir kısmı kopsa bile çalışmaya devam ediyorlardı</Text><BeginOffset>2157</BeginOffset><EndOffset>2312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çamlar tedbirliydi</Text><BeginOffset>2157</BeginOffset><EndOffset>2175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kuraklık belirtisinde kepenkleri indiriyorlardı</Text><BeginOffset>2177</BeginOffset><EndOffset>2228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2238</BeginOffset><EndOffset>2241</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çamlar tedbirliydi. İlk kuraklık belirtisinde kepenkleri indiriyorlardı</Text><BeginOffset>2157</BeginOffset><EndOffset>2228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meşeler</Text><BeginOffset>2230</BeginOffset><EndOffset>2237</EndOffset></Span><Span><Text>kumarbazdı</Text><BeginOffset>2242</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Meşeler ise kumarbazdı</Text><BeginOffset>2230</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iplerinin bir kısmı kopsa bile çalışmaya devam ediyorlardı</Text><BeginOffset>2254</BeginOffset><EndOffset>2312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>kopsa bile</Text><BeginOffset>2274</BeginOffset><EndOffset>2284</EndOffset></Span></Conn>
    <Arg1><Span><Text>çalışmaya devam ediyorlardı</Text><BeginOffset>2285</BeginOffset><EndOffset>2312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iplerinin bir kısmı kopsa</Text><BeginOffset>2254</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çamlar tedbirliydi. İlk kuraklık belirtisinde kepenkleri indiriyorlardı. Meşeler ise kumarbazdı; iplerinin bir kısmı kopsa bile çalışmaya devam ediyorlardı</Text><BeginOffset>2157</BeginOffset><EndOffset>2312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bütün paramı çamlara yatırmıştım, çünkü ben de havaalanına dört saat erken giden biriyim</Text><BeginOffset>2314</BeginOffset><EndOffset>2406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2352</BeginOffset><EndOffset>2357</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bütün paramı çamlara yatırmıştım</Text><BeginOffset>2314</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de havaalanına dört saat erken giden biriyim</Text><BeginOffset>2358</BeginOffset><EndOffset>2406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben bütün paramı çamlara yatırmıştım, çünkü ben de havaalanına dört saat erken giden biriyim</Text><BeginOffset>2314</BeginOffset><EndOffset>2406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk iki yıl haklı görünüyordum</Text><BeginOffset>2408</BeginOffset><EndOffset>2438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk iki yıl haklı görünüyordum</Text><BeginOffset>2408</BeginOffset><EndOffset>2438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meşeler yapraklarının yarısını dökerken çamlar yemyeşil duruyordu</Text><BeginOffset>2440</BeginOffset><EndOffset>2505</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>dökerken</Text><BeginOffset>2471</BeginOffset><EndOffset>2479</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamlar yemyeşil duruyordu</Text><BeginOffset>2480</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meşeler yapraklarının yarısını dökerken</Text><BeginOffset>2440</BeginOffset><EndOffset>2479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İlk iki yıl haklı görünüyordum. Meşeler yapraklarının yarısını dökerken çamlar yemyeşil duruyordu</Text><BeginOffset>2408</BeginOffset><EndOffset>2505</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü yıl kuraklığı bitirdik ve olukları söktük</Text><BeginOffset>2507</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2539</BeginOffset><EndOffset>2541</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dördüncü yıl kuraklığı bitirdik</Text><BeginOffset>2507</BeginOffset><EndOffset>2538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olukları söktük</Text><BeginOffset>2542</BeginOffset><EndOffset>2557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Dördüncü yıl kuraklığı bitirdik ve olukları söktük</Text><BeginOffset>2507</BeginOffset><EndOffset>2557</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meşeler yeni borular yapıp toparlandı</Text><BeginOffset>2559</BeginOffset><EndOffset>2596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yapıp</Text><BeginOffset>2580</BeginOffset><EndOffset>2585</EndOffset></Span></Conn>
    <Arg1><Span><Text>toparlandı</Text><BeginOffset>2586</BeginOffset><EndOffset>2596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeni borular yapıp</Text><BeginOffset>2567</BeginOffset><EndOffset>2585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2618</BeginOffset><EndOffset>2621</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meşeler yeni borular yapıp toparlandı</Text><BeginOffset>2559</BeginOffset><EndOffset>2596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çamların üçte ikisi</Text><BeginOffset>2598</BeginOffset><EndOffset>2617</EndOffset></Span><Span><Text>yağmur geri geldikten bir yıl sonra öldü</Text><BeginOffset>2622</BeginOffset><EndOffset>2662</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>bir yıl sonra</Text><BeginOffset>2644</BeginOffset><EndOffset>2657</EndOffset></Span></Conn>
    <Arg1><Span><Text>öldü</Text><BeginOffset>2658</BeginOffset><EndOffset>2662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağmur geri geldikten</Text><BeginOffset>2622</BeginOffset><EndOffset>2643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çamların üçte ikisi ise yağmur geri geldikten bir yıl sonra öldü</Text><BeginOffset>2598</BeginOffset><EndOffset>2662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olmuştu</Text><BeginOffset>2664</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Ne</Text><BeginOffset>2664</BeginOffset><EndOffset>2666</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birikimlerini tüketmişlerdi</Text><BeginOffset>2676</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olmuştu</Text><BeginOffset>2664</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birikimlerini tüketmişlerdi</Text><BeginOffset>2676</BeginOffset><EndOffset>2703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca oruç tuttuklarından reçine yapacak şekerleri kalmamıştı</Text><BeginOffset>2705</BeginOffset><EndOffset>2769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>tuttuklarından</Text><BeginOffset>2719</BeginOffset><EndOffset>2733</EndOffset></Span></Conn>
    <Arg1><Span><Text>reçine yapacak şekerleri kalmamıştı</Text><BeginOffset>2734</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllarca oruç tuttuklarından</Text><BeginOffset>2705</BeginOffset><EndOffset>2733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2771</BeginOffset><EndOffset>2773</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yıllarca oruç tuttuklarından reçine yapacak şekerleri kalmamıştı</Text><BeginOffset>2705</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabuk böcekleri kapıyı çaldığında kendilerini savunamadılar</Text><BeginOffset>2774</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yıllarca oruç tuttuklarından reçine yapacak şekerleri kalmamıştı</Text><BeginOffset>2705</BeginOffset><EndOffset>2769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabuk böcekleri kapıyı çaldığında kendilerini savunamadılar</Text><BeginOffset>2774</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>2797</BeginOffset><EndOffset>2807</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendilerini savunamadılar</Text><BeginOffset>2808</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabuk böcekleri kapıyı çaldığında</Text><BeginOffset>2774</BeginOffset><EndOffset>2807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>kabuk böcekleri kapıyı çaldığında kendilerini savunamadılar</Text><BeginOffset>2774</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yaz kayıtlara geri döndüm ve tüylerimi ürperten bir şey gördüm</Text><BeginOffset>2835</BeginOffset><EndOffset>2899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2863</BeginOffset><EndOffset>2865</EndOffset></Span></Conn>
    <Arg1><Span><Text>O yaz kayıtlara geri döndüm</Text><BeginOffset>2835</BeginOffset><EndOffset>2862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tüylerimi ürperten bir şey gördüm</Text><BeginOffset>2866</BeginOffset><EndOffset>2899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>tüylerimi ürperten bir şey gördüm</Text><BeginOffset>2866</BeginOffset><EndOffset>2899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölecek olan ağaçlar, geceleri yeniden dolmayı tam on sekiz ay önce bırakmıştı</Text><BeginOffset>2901</BeginOffset><EndOffset>2978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ölecek olan ağaçlar, geceleri yeniden dolmayı tam on sekiz ay önce bırakmıştı</Text><BeginOffset>2901</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dışarıdan hiçbir şey belli olmuyordu</Text><BeginOffset>2980</BeginOffset><EndOffset>3016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Dışarıdan hiçbir şey belli olmuyordu</Text><BeginOffset>2980</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gün yanlarından geçmiş, hatta gölgelerinde öğle yemeği yemiştim</Text><BeginOffset>3018</BeginOffset><EndOffset>3085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>3046</BeginOffset><EndOffset>3051</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün yanlarından geçmiş</Text><BeginOffset>3018</BeginOffset><EndOffset>3044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gölgelerinde öğle yemeği yemiştim</Text><BeginOffset>3052</BeginOffset><EndOffset>3085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Bu demek oluyor ki</Text><BeginOffset>3087</BeginOffset><EndOffset>3105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölecek olan ağaçlar, geceleri yeniden dolmayı tam on sekiz ay önce bırakmıştı. Dışarıdan hiçbir şey belli olmuyordu. Her gün yanlarından geçmiş, hatta gölgelerinde öğle yemeği yemiştim</Text><BeginOffset>2901</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeşil bir orman her zaman sağlıklı bir orman değildir</Text><BeginOffset>3106</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3161</BeginOffset><EndOffset>3166</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu demek oluyor ki yeşil bir orman her zaman sağlıklı bir orman değildir</Text><BeginOffset>3087</BeginOffset><EndOffset>3159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on sekiz ay aynı zamanda bir fırsat</Text><BeginOffset>3167</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>on sekiz ay aynı zamanda bir fırsat</Text><BeginOffset>3167</BeginOffset><EndOffset>3202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi yamacın zorlandığını erkenden bilirseniz bir şeyler yapabilirsiniz</Text><BeginOffset>3204</BeginOffset><EndOffset>3276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bilirseniz</Text><BeginOffset>3240</BeginOffset><EndOffset>3250</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şeyler yapabilirsiniz</Text><BeginOffset>3251</BeginOffset><EndOffset>3276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hangi yamacın zorlandığını erkenden bilirseniz</Text><BeginOffset>3204</BeginOffset><EndOffset>3250</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>3278</BeginOffset><EndOffset>3285</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şeyler yapabilirsiniz</Text><BeginOffset>3251</BeginOffset><EndOffset>3276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı ağaçları keserek kalanlara daha fazla su bırakabilirsiniz</Text><BeginOffset>3286</BeginOffset><EndOffset>3348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>keserek</Text><BeginOffset>3300</BeginOffset><EndOffset>3307</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalanlara daha fazla su bırakabilirsiniz</Text><BeginOffset>3308</BeginOffset><EndOffset>3348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı ağaçları keserek</Text><BeginOffset>3286</BeginOffset><EndOffset>3307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bazı ağaçları keserek kalanlara daha fazla su bırakabilirsiniz</Text><BeginOffset>3286</BeginOffset><EndOffset>3348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, ağaç seven birinden duymayı beklediğiniz bir cümle değil, biliyorum</Text><BeginOffset>3350</BeginOffset><EndOffset>3421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, ağaç seven birinden duymayı beklediğiniz bir cümle değil, biliyorum</Text><BeginOffset>3350</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün kemerlerimiz on bir ülkede altı bin gövdeye sarılı ve her sabah bize gecenin nasıl geçtiğini bildiriyorlar</Text><BeginOffset>3423</BeginOffset><EndOffset>3535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3480</BeginOffset><EndOffset>3482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün kemerlerimiz on bir ülkede altı bin gövdeye sarılı</Text><BeginOffset>3423</BeginOffset><EndOffset>3479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah bize gecenin nasıl geçtiğini bildiriyorlar</Text><BeginOffset>3483</BeginOffset><EndOffset>3535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>her sabah bize gecenin nasıl geçtiğini bildiriyorlar</Text><BeginOffset>3483</BeginOffset><EndOffset>3535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onları kahvemi içerken okuyorum</Text><BeginOffset>3537</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>içerken</Text><BeginOffset>3556</BeginOffset><EndOffset>3563</EndOffset></Span></Conn>
    <Arg1><Span><Text>okuyorum</Text><BeginOffset>3564</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları kahvemi içerken</Text><BeginOffset>3541</BeginOffset><EndOffset>3563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ben onları kahvemi içerken okuyorum</Text><BeginOffset>3537</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dünyanın her yerinde milyarlarca fidan dikmeye söz veriyoruz, ki bu harika bir şey</Text><BeginOffset>3574</BeginOffset><EndOffset>3656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>3636</BeginOffset><EndOffset>3638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın her yerinde milyarlarca fidan dikmeye söz veriyoruz</Text><BeginOffset>3574</BeginOffset><EndOffset>3634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu harika bir şey</Text><BeginOffset>3639</BeginOffset><EndOffset>3656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3658</BeginOffset><EndOffset>3661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyanın her yerinde milyarlarca fidan dikmeye söz veriyoruz, ki bu harika bir şey</Text><BeginOffset>3574</BeginOffset><EndOffset>3656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fidanı dikmek beş dakika sürer. Onun seksen yıl sonraki bir ağustosta ne içeceğini de düşünmek zorundayız</Text><BeginOffset>3662</BeginOffset><EndOffset>3771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>bir fidanı dikmek beş dakika sürer</Text><BeginOffset>3662</BeginOffset><EndOffset>3696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun seksen yıl sonraki bir ağustosta ne içeceğini de düşünmek zorundayız</Text><BeginOffset>3698</BeginOffset><EndOffset>3771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun seksen yıl sonraki bir ağustosta ne içeceğini de düşünmek zorundayız</Text><BeginOffset>3698</BeginOffset><EndOffset>3771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3773</BeginOffset><EndOffset>3788</EndOffset></Span></Arg2>
  </Relation>
</Document>
