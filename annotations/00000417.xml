<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>daha doğrusu</Text><BeginOffset>53</BeginOffset><EndOffset>65</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört yıl profesyonel futbol oynadım</Text><BeginOffset>13</BeginOffset><EndOffset>51</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on dört yıl profesyonel olarak oturdum</Text><BeginOffset>66</BeginOffset><EndOffset>104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>daha doğrusu on dört yıl profesyonel olarak oturdum</Text><BeginOffset>53</BeginOffset><EndOffset>104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Federasyonun kayıtlarına göre dört ayrı kulüpte üç yüz doksan bir maçın kadrosuna girmişim. Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>106</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Federasyonun kayıtlarına göre dört ayrı kulüpte üç yüz doksan bir maçın kadrosuna girmişim</Text><BeginOffset>106</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>198</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunların yalnızca on yedisinde sahaya çıktım</Text><BeginOffset>198</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek kalecilik öteki yedekliklere benzemez</Text><BeginOffset>244</BeginOffset><EndOffset>287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yedek kalecilik öteki yedekliklere benzemez</Text><BeginOffset>244</BeginOffset><EndOffset>287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek bir santrfor son yirmi dakikada oyuna gireceğini umabilirken sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>289</BeginOffset><EndOffset>434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>umabilirken</Text><BeginOffset>344</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>356</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedek bir santrfor son yirmi dakikada oyuna gireceğini umabilirken</Text><BeginOffset>289</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>372</BeginOffset><EndOffset>376</EndOffset></Span></Conn>
    <Arg1><Span><Text>en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>377</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizin oynamanız</Text><BeginOffset>356</BeginOffset><EndOffset>371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>436</BeginOffset><EndOffset>443</EndOffset></Span></Conn>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir</Text><BeginOffset>356</BeginOffset><EndOffset>434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o arkadaşla deplasmanlarda aynı odada yatarsınız</Text><BeginOffset>444</BeginOffset><EndOffset>492</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>sizin oynamanız için en yakın arkadaşınızın başına bir felaket gelmesi gerekir. Üstelik o arkadaşla deplasmanlarda aynı odada yatarsınız</Text><BeginOffset>356</BeginOffset><EndOffset>492</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam banyoda ayağı kayar gibi olunca içinizden geçen şeyden utanırsınız</Text><BeginOffset>494</BeginOffset><EndOffset>565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>524</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinizden geçen şeyden utanırsınız</Text><BeginOffset>531</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam banyoda ayağı kayar gibi olunca</Text><BeginOffset>494</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adam banyoda ayağı kayar gibi olunca içinizden geçen şeyden utanırsınız</Text><BeginOffset>494</BeginOffset><EndOffset>565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim önümdeki adam, dokuz sezon boyunca, Ayı Muzaffer'di</Text><BeginOffset>567</BeginOffset><EndOffset>624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim önümdeki adam, dokuz sezon boyunca, Ayı Muzaffer'di</Text><BeginOffset>567</BeginOffset><EndOffset>624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir doksan iki boyunda, elleri fırıncı küreği kadar, günde iki paket sigara içen bir Trakyalıydı</Text><BeginOffset>626</BeginOffset><EndOffset>722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir doksan iki boyunda, elleri fırıncı küreği kadar, günde iki paket sigara içen bir Trakyalıydı</Text><BeginOffset>626</BeginOffset><EndOffset>722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne sakatlanır ne de ceza alırdı</Text><BeginOffset>724</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ne</Text><BeginOffset>724</BeginOffset><EndOffset>726</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>738</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>sakatlanır</Text><BeginOffset>727</BeginOffset><EndOffset>737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ceza alırdı</Text><BeginOffset>744</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Bir kez</Text><BeginOffset>757</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ne sakatlanır ne de ceza alırdı</Text><BeginOffset>724</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı</Text><BeginOffset>765</BeginOffset><EndOffset>835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bantlayıp</Text><BeginOffset>793</BeginOffset><EndOffset>802</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün bir devreyi öyle oynamıştı</Text><BeginOffset>803</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kez kırık parmağını yanındakine bantlayıp</Text><BeginOffset>757</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Keza</Text><BeginOffset>837</BeginOffset><EndOffset>841</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kez kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı</Text><BeginOffset>757</BeginOffset><EndOffset>835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk derece ateşle çıktığı bir kupa maçında iki penaltı kurtarmıştı</Text><BeginOffset>842</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Ne sakatlanır ne de ceza alırdı. Bir kez kırık parmağını yanındakine bantlayıp bütün bir devreyi öyle oynamıştı. Keza kırk derece ateşle çıktığı bir kupa maçında iki penaltı kurtarmıştı</Text><BeginOffset>724</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan kurtulmak için başka bir şehre transfer oldum</Text><BeginOffset>911</BeginOffset><EndOffset>962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>927</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka bir şehre transfer oldum</Text><BeginOffset>932</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ondan kurtulmak</Text><BeginOffset>911</BeginOffset><EndOffset>926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ondan kurtulmak için başka bir şehre transfer oldum</Text><BeginOffset>911</BeginOffset><EndOffset>962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yaz yeni kulübüm kaleyi sağlama almak amacıyla tecrübeli bir isimle anlaştı</Text><BeginOffset>964</BeginOffset><EndOffset>1046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>1009</BeginOffset><EndOffset>1017</EndOffset></Span></Conn>
    <Arg1><Span><Text>tecrübeli bir isimle anlaştı</Text><BeginOffset>1018</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yaz yeni kulübüm kaleyi sağlama almak</Text><BeginOffset>964</BeginOffset><EndOffset>1008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>tecrübeli bir isimle anlaştı</Text><BeginOffset>1018</BeginOffset><EndOffset>1046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tesislerin kapısında bavuluyla onu görünce gülmekten başka çare bulamadım</Text><BeginOffset>1048</BeginOffset><EndOffset>1121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1083</BeginOffset><EndOffset>1090</EndOffset></Span></Conn>
    <Arg1><Span><Text>gülmekten başka çare bulamadım</Text><BeginOffset>1091</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tesislerin kapısında bavuluyla onu görünce</Text><BeginOffset>1048</BeginOffset><EndOffset>1090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>başka</Text><BeginOffset>1101</BeginOffset><EndOffset>1106</EndOffset></Span></Conn>
    <Arg1><Span><Text>çare bulamadım</Text><BeginOffset>1107</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gülmekten</Text><BeginOffset>1091</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tesislerin kapısında bavuluyla onu görünce gülmekten başka çare bulamadım</Text><BeginOffset>1048</BeginOffset><EndOffset>1121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulübede insanın vakti bol oluyor</Text><BeginOffset>1123</BeginOffset><EndOffset>1156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kulübede insanın vakti bol oluyor</Text><BeginOffset>1123</BeginOffset><EndOffset>1156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllar bu vakti kendime acıyarak geçirdim</Text><BeginOffset>1158</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>acıyarak</Text><BeginOffset>1186</BeginOffset><EndOffset>1194</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>1195</BeginOffset><EndOffset>1203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yıllar bu vakti kendime acıyarak</Text><BeginOffset>1158</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>1205</BeginOffset><EndOffset>1214</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıllar bu vakti kendime acıyarak geçirdim</Text><BeginOffset>1158</BeginOffset><EndOffset>1203</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sırf can sıkıntısından, rakip oyuncuları incelemeye başladım</Text><BeginOffset>1216</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonraları, sırf can sıkıntısından, rakip oyuncuları incelemeye başladım</Text><BeginOffset>1205</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O devirde ikinci lig maçlarını çeken bir kamera yoktu, dolayısıyla kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1278</BeginOffset><EndOffset>1375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>1333</BeginOffset><EndOffset>1344</EndOffset></Span></Conn>
    <Arg1><Span><Text>O devirde ikinci lig maçlarını çeken bir kamera yoktu</Text><BeginOffset>1278</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1345</BeginOffset><EndOffset>1375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>dolayısıyla kimse kimsenin huyunu bilmezdi</Text><BeginOffset>1333</BeginOffset><EndOffset>1375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1377</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1426</BeginOffset><EndOffset>1428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır</Text><BeginOffset>1377</BeginOffset><EndOffset>1425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1429</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim</Text><BeginOffset>1377</BeginOffset><EndOffset>1479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zamanla şaşırtıcı şeyler fark ettim</Text><BeginOffset>1481</BeginOffset><EndOffset>1516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1518</BeginOffset><EndOffset>1525</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zamanla şaşırtıcı şeyler fark ettim</Text><BeginOffset>1481</BeginOffset><EndOffset>1516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu</Text><BeginOffset>1526</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1622</BeginOffset><EndOffset>1625</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu</Text><BeginOffset>1518</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek eliyle bırakanlar</Text><BeginOffset>1600</BeginOffset><EndOffset>1621</EndOffset></Span><Span><Text>abanıyordu</Text><BeginOffset>1626</BeginOffset><EndOffset>1636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu</Text><BeginOffset>1518</BeginOffset><EndOffset>1636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takımı mağlup iken hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>1638</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>iken</Text><BeginOffset>1652</BeginOffset><EndOffset>1656</EndOffset></Span></Conn>
    <Arg1><Span><Text>hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>1657</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Takımı mağlup</Text><BeginOffset>1638</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ben eşofmanımın cebinde bir bakkal defteri taşır ve gördüğüm her penaltıyı, her frikiği oraya işlerdim. Zamanla şaşırtıcı şeyler fark ettim. Örneğin topu noktaya iki eliyle yerleştirenler çoğunlukla köşeye plase vuruyordu. Tek eliyle bırakanlar ise abanıyordu. Takımı mağlup iken hemen herkes en güvendiği köşeyi seçiyordu</Text><BeginOffset>1377</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yılda yedi defter doldu</Text><BeginOffset>1701</BeginOffset><EndOffset>1728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beş yılda yedi defter doldu</Text><BeginOffset>1701</BeginOffset><EndOffset>1728</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları kimseye göstermiyordum</Text><BeginOffset>1730</BeginOffset><EndOffset>1760</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunları kimseye göstermiyordum</Text><BeginOffset>1730</BeginOffset><EndOffset>1760</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günün birinde sıra bana gelirse hepsini kendim kullanacaktım</Text><BeginOffset>1762</BeginOffset><EndOffset>1822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>1786</BeginOffset><EndOffset>1793</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsini kendim kullanacaktım</Text><BeginOffset>1794</BeginOffset><EndOffset>1822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günün birinde sıra bana gelirse</Text><BeginOffset>1762</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Günün birinde sıra bana gelirse hepsini kendim kullanacaktım</Text><BeginOffset>1762</BeginOffset><EndOffset>1822</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün, 1987 mayısında, kümede kalma maçında geldi sayılır</Text><BeginOffset>1824</BeginOffset><EndOffset>1881</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O gün, 1987 mayısında, kümede kalma maçında geldi sayılır</Text><BeginOffset>1824</BeginOffset><EndOffset>1881</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son dakikaya bir sıfır önde girmiştik ki hakem aleyhimize penaltı verdi</Text><BeginOffset>1883</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1921</BeginOffset><EndOffset>1923</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son dakikaya bir sıfır önde girmiştik</Text><BeginOffset>1883</BeginOffset><EndOffset>1920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hakem aleyhimize penaltı verdi</Text><BeginOffset>1924</BeginOffset><EndOffset>1954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>hakem aleyhimize penaltı verdi</Text><BeginOffset>1924</BeginOffset><EndOffset>1954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muzaffer pozisyonda kaşını yarmıştı ve kandan önünü göremiyordu</Text><BeginOffset>1956</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1992</BeginOffset><EndOffset>1994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı</Text><BeginOffset>1956</BeginOffset><EndOffset>1991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kandan önünü göremiyordu</Text><BeginOffset>1995</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı</Text><BeginOffset>1956</BeginOffset><EndOffset>1991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve kandan önünü göremiyordu</Text><BeginOffset>1992</BeginOffset><EndOffset>2019</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Muzaffer pozisyonda kaşını yarmıştı ve kandan önünü göremiyordu</Text><BeginOffset>1956</BeginOffset><EndOffset>2019</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoca bana dönüp soyunmamı söyledi</Text><BeginOffset>2021</BeginOffset><EndOffset>2054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>2031</BeginOffset><EndOffset>2036</EndOffset></Span></Conn>
    <Arg1><Span><Text>soyunmamı söyledi</Text><BeginOffset>2037</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoca bana dönüp</Text><BeginOffset>2021</BeginOffset><EndOffset>2036</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hoca bana dönüp soyunmamı söyledi</Text><BeginOffset>2021</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum</Text><BeginOffset>2056</BeginOffset><EndOffset>2110</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum</Text><BeginOffset>2056</BeginOffset><EndOffset>2110</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı penaltısını seyretmiştim, altısını da kalecinin soluna, yerden atmıştı</Text><BeginOffset>2112</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2152</BeginOffset><EndOffset>2154</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altı penaltısını seyretmiştim</Text><BeginOffset>2112</BeginOffset><EndOffset>2141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altısını</Text><BeginOffset>2143</BeginOffset><EndOffset>2151</EndOffset></Span><Span><Text>kalecinin soluna, yerden atmıştı</Text><BeginOffset>2155</BeginOffset><EndOffset>2187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2189</BeginOffset><EndOffset>2193</EndOffset></Span></Conn>
    <Arg1><Span><Text>Topun başına geçen adamı dördüncü defterden tanıyordum. Altı penaltısını seyretmiştim, altısını da kalecinin soluna, yerden atmıştı</Text><BeginOffset>2056</BeginOffset><EndOffset>2187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımın fırsatı, kurdelesiyle birlikte önüme konmuştu</Text><BeginOffset>2194</BeginOffset><EndOffset>2249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani hayatımın fırsatı, kurdelesiyle birlikte önüme konmuştu</Text><BeginOffset>2189</BeginOffset><EndOffset>2249</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenlerimi takarken masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2251</BeginOffset><EndOffset>2317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>takarken</Text><BeginOffset>2265</BeginOffset><EndOffset>2273</EndOffset></Span></Conn>
    <Arg1><Span><Text>masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2274</BeginOffset><EndOffset>2317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenlerimi takarken</Text><BeginOffset>2251</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>masörün sardığı Muzaffer'le göz göze geldik</Text><BeginOffset>2274</BeginOffset><EndOffset>2317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yedi yaşındaydı ve bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2319</BeginOffset><EndOffset>2389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2340</BeginOffset><EndOffset>2342</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz yedi yaşındaydı</Text><BeginOffset>2319</BeginOffset><EndOffset>2339</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2343</BeginOffset><EndOffset>2389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Otuz yedi yaşındaydı ve bunun son maçı olduğunu bir tek ben biliyordum</Text><BeginOffset>2319</BeginOffset><EndOffset>2389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penaltıya kendisi sebep olmuştu</Text><BeginOffset>2391</BeginOffset><EndOffset>2422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>ve bunun son maçı olduğunu bir tek ben biliyordum. Penaltıya kendisi sebep olmuştu</Text><BeginOffset>2340</BeginOffset><EndOffset>2422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde sahadan çıkarsa yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2424</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıkarsa</Text><BeginOffset>2440</BeginOffset><EndOffset>2447</EndOffset></Span></Conn>
    <Arg1><Span><Text>yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2448</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O halde sahadan çıkarsa</Text><BeginOffset>2424</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O halde sahadan çıkarsa yirmi yıllık kaleciliğinden geriye yalnız bu kalacaktı</Text><BeginOffset>2424</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden öyle yaptım</Text><BeginOffset>2504</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>2504</BeginOffset><EndOffset>2509</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz küsur yıldır düşünüyorum, galiba dokuz sene aynı odada horultusunu dinlediğim adamı sevmiş bulunuyordum</Text><BeginOffset>2523</BeginOffset><EndOffset>2631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden öyle yaptım</Text><BeginOffset>2504</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Otuz küsur yıldır düşünüyorum, galiba dokuz sene aynı odada horultusunu dinlediğim adamı sevmiş bulunuyordum</Text><BeginOffset>2523</BeginOffset><EndOffset>2631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocaya adalemin çektiğini söyledim</Text><BeginOffset>2633</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Ardından</Text><BeginOffset>2669</BeginOffset><EndOffset>2677</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hocaya adalemin çektiğini söyledim</Text><BeginOffset>2633</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su verme bahanesiyle kalenin yanına gittim ve sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>2678</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2721</BeginOffset><EndOffset>2723</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ardından su verme bahanesiyle kalenin yanına gittim</Text><BeginOffset>2669</BeginOffset><EndOffset>2720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>2724</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve sargının altındaki kulağına "Sol, yerden," dedim</Text><BeginOffset>2721</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam sağa attı</Text><BeginOffset>2774</BeginOffset><EndOffset>2788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2790</BeginOffset><EndOffset>2799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sağa attı</Text><BeginOffset>2774</BeginOffset><EndOffset>2788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muzaffer de sağa uçmuştu</Text><BeginOffset>2800</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Ne var ki Muzaffer de sağa uçmuştu</Text><BeginOffset>2790</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topu göğsüne bastırdığı anda bütün şehir sahaya indi</Text><BeginOffset>2826</BeginOffset><EndOffset>2878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anda</Text><BeginOffset>2850</BeginOffset><EndOffset>2854</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün şehir sahaya indi</Text><BeginOffset>2855</BeginOffset><EndOffset>2878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Topu göğsüne bastırdığı</Text><BeginOffset>2826</BeginOffset><EndOffset>2849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Topu göğsüne bastırdığı anda bütün şehir sahaya indi</Text><BeginOffset>2826</BeginOffset><EndOffset>2878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu ve beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>2880</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>2923</BeginOffset><EndOffset>2928</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanıma oturdu</Text><BeginOffset>2929</BeginOffset><EndOffset>2942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Soyunma odasında, omuzlardan indirildikten</Text><BeginOffset>2880</BeginOffset><EndOffset>2922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2943</BeginOffset><EndOffset>2945</EndOffset></Span></Conn>
    <Arg1><Span><Text>Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu</Text><BeginOffset>2880</BeginOffset><EndOffset>2942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>2946</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2963</BeginOffset><EndOffset>2969</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>2970</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve beni dinlemesine</Text><BeginOffset>2943</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>3053</BeginOffset><EndOffset>3060</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adam sağa attı. Ne var ki Muzaffer de sağa uçmuştu. Topu göğsüne bastırdığı anda bütün şehir sahaya indi. Soyunma odasında, omuzlardan indirildikten sonra yanıma oturdu ve beni dinlemesine rağmen sağını solunu oldum olası karıştırdığını itiraf etti</Text><BeginOffset>2774</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilimsel futbolculuk hayatım</Text><BeginOffset>3024</BeginOffset><EndOffset>3052</EndOffset></Span><Span><Text>sona erdi</Text><BeginOffset>3061</BeginOffset><EndOffset>3070</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Bilimsel futbolculuk hayatım böylece sona erdi</Text><BeginOffset>3024</BeginOffset><EndOffset>3070</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Defterleri o kış annem sobada tutuşturmalık yaptı</Text><BeginOffset>3072</BeginOffset><EndOffset>3121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Defterleri o kış annem sobada tutuşturmalık yaptı</Text><BeginOffset>3072</BeginOffset><EndOffset>3121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın stadına geçen yıl onun adını verdiler</Text><BeginOffset>3123</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasabanın stadına geçen yıl onun adını verdiler</Text><BeginOffset>3123</BeginOffset><EndOffset>3170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Girişteki tunç heykelde, başı sargılı, sağına doğru uçuyor</Text><BeginOffset>3172</BeginOffset><EndOffset>3230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Girişteki tunç heykelde, başı sargılı, sağına doğru uçuyor</Text><BeginOffset>3172</BeginOffset><EndOffset>3230</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılışa ben de davetliydim</Text><BeginOffset>3232</BeginOffset><EndOffset>3258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Açılışa ben de davetliydim</Text><BeginOffset>3232</BeginOffset><EndOffset>3258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Protokolde yer kalmadığı için görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3260</BeginOffset><EndOffset>3365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3285</BeginOffset><EndOffset>3289</EndOffset></Span></Conn>
    <Arg1><Span><Text>görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3290</BeginOffset><EndOffset>3365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Protokolde yer kalmadığı</Text><BeginOffset>3260</BeginOffset><EndOffset>3284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dileyerek</Text><BeginOffset>3309</BeginOffset><EndOffset>3318</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3319</BeginOffset><EndOffset>3365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görevli çocuk özür dileyerek</Text><BeginOffset>3290</BeginOffset><EndOffset>3318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Protokolde yer kalmadığı için görevli çocuk özür dileyerek beni saha kenarındaki yedek kulübesine oturttu</Text><BeginOffset>3260</BeginOffset><EndOffset>3365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç yadırgamadım</Text><BeginOffset>3367</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Sonuçta</Text><BeginOffset>3385</BeginOffset><EndOffset>3392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç yadırgamadım</Text><BeginOffset>3367</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>maç en güzel oradan seyredilir</Text><BeginOffset>3393</BeginOffset><EndOffset>3423</EndOffset></Span></Arg2>
  </Relation>
</Document>
